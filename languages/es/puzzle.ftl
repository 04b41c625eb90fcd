puzzle-of = Reto del { $day }
puzzle-kind-opening = Apertura
puzzle-kind-win = Gana en un turno
puzzle-ask-opening = Reto: halla la mejor encrucijada para tu segundo poblado.
puzzle-ask-win = Reto: llega a 10 puntos en este turno, sin azar.
puzzle-ask-robber = Reto: halla la mejor jugada del ladrón.
puzzle-about-opening = Cuenta los puntitos y mira qué le falta a tu primer poblado. Vale cualquier encrucijada casi tan buena como la mejor.
puzzle-about-win = Puedes construir, comerciar con la banca y jugar una carta. Deshacer es gratis, pero terminar el turno o comprar una carta gasta un intento.
puzzle-about-robber = Mira quién es la mayor amenaza y cuánto perdería. Vale cualquier jugada casi tan buena como la mejor.
puzzle-about = Todo el mundo tiene el mismo reto y { $tries } intentos.
puzzle-missed-opening = Hay una encrucijada claramente mejor.
puzzle-missed-win = Así no ganas. Llega a 10 puntos en este turno.
puzzle-missed-robber = El ladrón tiene una jugada claramente mejor.
puzzle-gambled = Comprar una carta es dejarlo al azar. Hay una victoria segura.
puzzle-try = Intento { $number } de { $tries }
puzzle-practice = Práctica
puzzle-menu = Sobre este reto
puzzle-show-the-answer = Ver la solución
puzzle-give-up = ¿Te rindes?
puzzle-archive = Archivo
puzzle-play-again = Repetir
puzzle-go-to-today = Ir al reto de hoy.
puzzle-not-a-date = Eso no es una fecha
puzzle-not-a-date-note = La fecha de un reto es un año, un mes y un día que existan, como en #date={ $today }.
puzzle-not-yet = Todavía no
puzzle-not-yet-note = El { $day } aún no ha llegado. Su reto sale ese día.
puzzle-none = Este día no tiene reto
puzzle-answer = La solución
puzzle-solved = Resuelto en el intento { $number } de { $tries }.
puzzle-not-solved = Sin resolver.
puzzle-streak = Racha: { $count } { $count ->
    [one] día
   *[other] días
}.
puzzle-streak-note = Crece con cada reto que resuelves en su día.
puzzle-shared = Reto de Skerry, { $day }: { $kind }. { $result } { $link }
puzzle-copied = { $is_copied ->
    [yes] Copiado:
   *[no] El navegador no dejó copiarlo:
} { $text }
puzzle-best = La mejor
puzzle-as-good = Igual de buena
puzzle-next-best = La siguiente
puzzle-your-try = Tu intento
puzzle-rings-key = Los círculos dorados valen, y los rojos no. Toca una línea para verla en el tablero.
puzzle-dots = Tiene { own-dots }.
puzzle-new-kinds = Da { $kinds }, que tu primer poblado no tiene.
puzzle-nothing-new = No da ningún recurso nuevo.
puzzle-all-five = Así produces los cinco.
puzzle-lacking = Sigues sin { $kinds }.
puzzle-harbour = Su puerto tendría { own-dots } de { $resource } para cambiar.
puzzle-any-harbour = Su puerto ahorra una carta en cada cambio con la banca.
puzzle-danger = { $name } es la mayor amenaza, con { count-points } y { $dots } puntitos.
puzzle-blocks = Quita { $losses }.
puzzle-loss = { own-dots } a { $name }
puzzle-blocks-nobody = No bloquea a ningún rival.
puzzle-blocks-you = A ti también te cuesta { own-dots }.
puzzle-no-theft = No roba nada.
puzzle-line = Juegas con el { $colour } y tienes { count-points } y { $cards }. Esta es una forma de ganar. Toca una jugada para verla en el tablero.
puzzle-takes = Así ganas { FORM($award, "el") }.
puzzle-standing = Llevas { count-points } y tienes { $cards }.
puzzle-previous-month = Mes anterior
puzzle-next-month = Mes siguiente
puzzle-day = { $day }: { $kind }{ $state ->
    [solved] , resuelto
    [failed] , sin resolver
   *[open] {""}
}
