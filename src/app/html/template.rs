//! An element as `html!` writes it, and how Leptos draws it.
//!
//! A shape is a list of steps with a NUL between them. Each begins with a sign:
//!
//! | step | does | step | fills the next hole as |
//! | --- | --- | --- | --- |
//! | `<p`, `(g` | opens an HTML or an SVG element | `{` | a child |
//! | `>` | closes it | `?name`, `.name`, `:name` | an attribute, a class, a property |
//! | `=name=value` | sets an attribute | `@name` | a listener |
//! | `'text` | adds text | `&` | a node reference |
//!
//! The steps on the left make the shape's skeleton, which is copied.

use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::ev::EventDescriptor;
use leptos::html::ElementType;
use leptos::prelude::*;
use leptos::tachys::html::node_ref::NodeRefContainer;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::{RemoveEventHandler, Rndr};
use leptos::tachys::view::any_view::AnyViewState;
use leptos::tachys::view::{Position, PositionState};
use send_wrapper::SendWrapper;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Node};

use super::attribute::{Binding, IntoValue, Value, bind};
use super::skeleton::skeleton;
use super::{Handler, Html};

enum Hole {
    Child(Html),
    Value(Value),
    Listener(Handler<JsValue>),
    Reference(Handler<Element>),
}

struct Parts {
    shape: &'static str,
    holes: Vec<Hole>,
}

pub struct Template(Box<Parts>);

impl Template {
    #[inline(never)]
    pub fn new(shape: &'static str) -> Self {
        Self(Box::new(Parts { shape, holes: Vec::new() }))
    }

    fn with(mut self, hole: Hole) -> Self {
        self.0.holes.push(hole);
        self
    }

    #[inline(never)]
    pub fn child(self, child: Html) -> Self {
        self.with(Hole::Child(child))
    }

    #[inline(never)]
    pub fn value(self, value: impl IntoValue) -> Self {
        self.with(Hole::Value(value.into_value()))
    }

    pub fn on<E: EventDescriptor<EventType: JsCast>>(
        self,
        _: E,
        handle: impl Fn(E::EventType) + 'static,
    ) -> Self {
        self.with(Hole::Listener(Handler::new(move |event: JsValue| handle(event.unchecked_into()))))
    }

    pub fn node_ref<E: ElementType<Output: JsCast>>(self, reference: NodeRef<E>) -> Self {
        self.with(Hole::Reference(Handler::new(move |element: Element| reference.load(&element))))
    }

    #[inline(never)]
    pub fn finish(self) -> Html {
        Html::of(Markup(SendWrapper::new(self.0)))
    }
}

/// What a hole holds once it is in the page.
enum Filling {
    Child(AnyViewState),
    Value { _binding: Binding },
    Listener { _remover: RemoveEventHandler<Element> },
    Nothing,
}

/// A child goes in before `next`.
fn fill(element: &Element, next: Option<&Node>, step: &'static str, hole: Hole) -> Filling {
    match hole {
        Hole::Child(child) => {
            let mut state = child.into_leptos().build();
            state.mount(element, next);
            Filling::Child(state)
        }
        Hole::Value(value) => Filling::Value { _binding: bind(element, step, value) },
        Hole::Listener(handler) => {
            let owner = Owner::current().unwrap_or_default();
            let handle = Box::new(move |event: JsValue| owner.with(|| untrack(|| handler.run(event))));
            Filling::Listener { _remover: Rndr::add_event_listener(element, &step[1..], handle) }
        }
        Hole::Reference(handler) => {
            handler.run(element.clone());
            Filling::Nothing
        }
    }
}

struct Markup(SendWrapper<Box<Parts>>);

struct Drawn {
    shape: &'static str,
    root: Element,
    holes: Vec<(Element, &'static str, Filling)>,
}

impl Render for Markup {
    type State = Drawn;

    fn build(self) -> Drawn {
        let Parts { shape, holes } = *self.0.take();
        let (root, mut unfilled) = (skeleton(shape), holes.into_iter());
        let (mut holes, mut outer) = (Vec::new(), Vec::new());
        // The open element, and its fixed child that the steps come to next.
        let (mut element, mut next) = (root.clone(), root.first_child());
        for step in shape.split('\0').skip(1) {
            match (step.as_bytes().first(), &next) {
                _ if unfilled.len() == 0 => break,
                (Some(b'<' | b'('), Some(child)) => {
                    let child: Element = child.clone().unchecked_into();
                    next = child.first_child();
                    outer.push(std::mem::replace(&mut element, child));
                }
                (Some(b'>'), _) => {
                    next = element.next_sibling();
                    element = outer.pop().unwrap_or(element);
                }
                (Some(b'\''), Some(text)) => next = text.next_sibling(),
                (Some(b'='), _) => {}
                _ => holes.extend(
                    unfilled
                        .next()
                        .map(|hole| (element.clone(), step, fill(&element, next.as_ref(), step, hole))),
                ),
            }
        }
        Drawn { shape, root, holes }
    }

    /// The same markup keeps its elements, and with them the focus and any animation.
    fn rebuild(self, drawn: &mut Drawn) {
        if self.0.shape != drawn.shape {
            let mut new = self.build();
            drawn.insert_before_this(&mut new);
            return std::mem::replace(drawn, new).unmount();
        }
        for (hole, (element, step, filling)) in self.0.take().holes.into_iter().zip(&mut drawn.holes) {
            match (hole, filling) {
                (Hole::Child(child), Filling::Child(state)) => child.into_leptos().rebuild(state),
                (hole, filling) => *filling = fill(element, None, step, hole),
            }
        }
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.root.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.root.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.root.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.root.elements()
    }
}

/// Leptos asks every view for these, but only a server, or markup that spreads attributes, would call them.
impl RenderHtml for Markup {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(self, _: &mut String, _: &mut Position, _: bool, _: bool, _: Vec<AnyAttribute>) {}

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Drawn {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}

impl AddAnyAttr for Markup {
    type Output<A: Attribute> = Self;

    fn add_any_attr<A: Attribute>(self, _: A) -> Self {
        self
    }
}
