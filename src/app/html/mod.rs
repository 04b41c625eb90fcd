//! Leptos's views behind one type, [`Html`], so that Leptos's generic code is in the download once and not once for
//! each closure. Views import this module in place of Leptos's prelude.

mod attribute;
mod control;
mod memo;
mod reactive;
mod skeleton;
mod template;

pub use leptos::prelude::*;
use send_wrapper::SendWrapper;
pub use skerry_markup::html;

pub use control::{For, Show};
pub use memo::{Memo, Remembered, memo, memo_from};
use reactive::Source;
pub use reactive::{Handler, Task, after_frame, effect, later, on_next_frame, watch};
pub use template::Template;

/// Any view. It is one pointer wide, since the code that moves views about is most of a component.
pub struct Html(Box<AnyView>);

impl Html {
    #[inline(never)]
    fn of(view: impl IntoAny) -> Self {
        Self(Box::new(view.into_any()))
    }

    pub fn nothing() -> Self {
        Self::of(())
    }

    #[inline(never)]
    pub fn list(views: Vec<Self>) -> Self {
        Self::of(views.into_iter().map(Self::into_leptos).collect::<Vec<_>>())
    }

    /// A view that is drawn again whenever what `draw` reads has changed.
    pub fn live<T: IntoHtml>(draw: impl Fn() -> T + 'static) -> Self {
        Self::boxed(Box::new(move || draw().into_html()))
    }

    #[inline(never)]
    fn boxed(source: Box<dyn Source<Self>>) -> Self {
        let source = SendWrapper::new(source);
        Self::of(move || source.compute().into_leptos())
    }

    pub fn into_leptos(self) -> AnyView {
        *self.0
    }
}

/// What can stand in a view. A closure or a signal is drawn again whenever what it reads has changed.
pub trait IntoHtml {
    fn into_html(self) -> Html;
}

impl IntoHtml for Html {
    fn into_html(self) -> Html {
        self
    }
}

impl IntoHtml for String {
    fn into_html(self) -> Html {
        Html::of(self)
    }
}

impl<T: IntoHtml> IntoHtml for Option<T> {
    fn into_html(self) -> Html {
        self.map_or_else(Html::nothing, T::into_html)
    }
}

impl<F: Fn() -> T + 'static, T: IntoHtml> IntoHtml for F {
    fn into_html(self) -> Html {
        Html::live(self)
    }
}

macro_rules! as_text {
    ($($kind:ty),*) => {$(
        impl IntoHtml for $kind {
            #[inline(never)]
            fn into_html(self) -> Html {
                self.to_string().into_html()
            }
        }
    )*};
}
as_text!(&str, u8, u16, u32, usize);

macro_rules! as_live {
    ($($signal:ident),*) => {$(
        impl<T: IntoHtml + Clone + Remembered> IntoHtml for $signal<T> {
            #[inline(never)]
            fn into_html(self) -> Html {
                (move || self.get()).into_html()
            }
        }
    )*};
}
as_live!(Signal, Memo, RwSignal);

pub trait CollectHtml {
    fn collect_html(self) -> Html;
}

impl<I: IntoIterator<Item: IntoHtml>> CollectHtml for I {
    fn collect_html(self) -> Html {
        // A plain loop, since `collect` is compiled afresh for each kind of iterator.
        let mut views = Vec::new();
        for item in self {
            views.push(item.into_html());
        }
        Html::list(views)
    }
}
