ui-almanac = Almanaque
ui-print = Imprimir
ui-to-front-page = Volver al inicio
ui-back = Atrás
ui-turn-number = Turno { $turn }
ui-table-companion = Asistente de mesa
ui-remove = Quitar
ui-board = Tablero
ui-none = Ninguno
ui-start-game = Empezar
ui-number-of-players = Número de jugadores
ui-game = Juego
ui-friendly-robber = Ladrón amistoso
ui-tournament-start = Inicio de torneo
ui-turn-order-auction = Subasta del orden
ui-board-designer = Editor de tableros
ui-share = Compartir
ui-all = Todo
ui-chosen-tab = La pestaña elegida
ui-beginner = Iniciación
ui-cards = Cartas
ui-rolls = Tiradas
ui-send = Enviar
ui-less = { $label }: menos
ui-more = { $label }: más
ui-target = Meta
ui-target-note = Los puntos necesarios para ganar.
ui-close = Cerrar
ui-send-the-file = { $label }: enviar el archivo
ui-go-to-front-page = Ir al inicio
ui-update-waits = Hay una nueva versión de Skerry. Esperará a que todo esté guardado.
ui-update-ready = Hay una nueva versión de Skerry.
ui-update = Actualizar
board-name = Tablero.
board-keys = { $name } Las teclas más y menos cambian el zoom, y las flechas mueven la vista.
board-show-the-whole-board = Ver todo el tablero
board-zoom-in = Acercar
board-places = Lugares. Recórrelos con las flechas y pulsa Intro dos veces para confirmar.
share-too-long-for-a-code = Este enlace no cabe en un código QR.
share-qr-code-of-the-link = Código QR del enlace
share-copied = Copiado.
share-not-copied = El navegador no dejó copiarlo. Selecciona el enlace y cópialo tú.
share-link = Enlace { $of ->
    [board] del tablero
    [room] de la sala
   *[game] de la partida
}
share-copy = Copiar
share-title = { $of ->
    [board] Un tablero
    [room] Una sala
   *[game] Una partida
} de Skerry
share-qr-code = Código QR
share-scan = Escanea para abrir { $of ->
    [board] este tablero
    [room] esta sala
   *[game] esta partida
}
settings-slow = Lento
settings-steady = Normal
settings-quick = Rápido
settings-instant = Sin pausa
settings-auto = Auto
settings-light = Claro
settings-dark = Oscuro
settings-sound = Sonido
settings-offers-from-bots = Ofertas de los bots
settings-offers-note = Aunque las quites, los bots responden a las tuyas.
settings-the-bots-pace = Ritmo de los bots
settings-theme = Tema
settings-usual-voice = Voz habitual
settings-no-voice = Sin voz
settings-voice = Voz
settings-previous-voice = Voz anterior
settings-hear-a-sample = { $voice }: oír un ejemplo
settings-sample = Juega Azul. Azul, una madera. Blanco, una arcilla y un mineral.
settings-next-voice = Voz siguiente
front-unopened-game = Una partida que no se puede abrir
front-restored = Recuperado de la copia: { $count } { $count ->
    [one] elemento
   *[other] elementos
}.
front-results = Resultados nuevos para la liga: { $count }.
front-importer-not-fetched = no se descargó una parte de Skerry. Conéctate y vuelve a intentarlo
front-here-already = Ya estaban aquí: { $count }.
front-copies = Añadidos como duplicados, por haber cambiado aquí: { $count }.
front-set-aside = Su partida del asistente o su diseño sin guardar no coincide con lo tuyo, y está en la Papelera.
front-left-out = No se { $count ->
    [one] importó 1 elemento
   *[other] importaron { $count } elementos
}: { $why }.
front-partly-left-out = Una parte no se importó: { $why }.
front-keep-the-file = Conserva el archivo y vuelve a importarlo cuando haya espacio.
front-unreadable = el navegador no pudo leerlo
front-the-text = El texto
front-not-imported = { $name } no se importó:
front-import-a-game-or-a-backup = Importar una partida o una copia
front-lasting-storage-note = Firefox puede borrar partidas guardadas si falta espacio. Te preguntará si Skerry puede conservarlas.
front-keep-them = Conservarlas
front-back-up-everything = Hacer copia de todo
front-install = Instalar
front-seven-days = Este navegador borra tus partidas si lo usas siete días sin abrir Skerry.
front-a-backup-keeps-them = Una copia de seguridad las protege.
front-install-by-hand = Si instalas Skerry, eso no pasa: { $way }. Empezará sin partidas guardadas, así que haz antes una copia aquí e impórtala allí.
front-continue = Continuar
front-with-friends = Jugar con amigos
front-with-friends-note = En este dispositivo, o cada cual en el suyo
front-against-bots = Jugar contra bots
front-against-bots-note = Fácil, medio o difícil
front-join = Unirse a una partida
front-settings = Ajustes
front-motto = Coloniza la isla, con amigos o contra bots.
front-guided-game = Aprender jugando
front-no-storage = Este navegador bloquea el almacenamiento. Puedes jugar, pero perderás la partida al cerrar la página si no la exportas.
front-footer = Gratis y sin cuenta. Las partidas se guardan en este navegador, que puede borrarlas tras una larga ausencia: haz copia de las que quieras conservar.
front-trademark = Skerry no es oficial. CATAN es una marca de Catan GmbH, que no participa en él.
front-restored-copy = De una copia de seguridad, con { own-moves }
front-not-saved = Sin guardar. Libera espacio o expórtala.
front-kept-unopened = Se conserva, pero { $why }.
front-review-of = Análisis: { $title }
front-edit-game = Renombrar, exportar o eliminar: { $title }
front-a-game = Una partida
front-design = Diseño: { $name }
front-an-unsaved-design = Un diseño sin guardar
front-a-table-companion-game = Una partida del asistente de mesa
front-saved-game = Partida guardada
front-name-of-the-game = Nombre de la partida
front-rename = Renombrar
front-delete = Eliminar
front-finished = Terminadas
front-saved-games = Partidas guardadas
front-nothing-but-sea = Aquí solo hay mar
front-no-such-page = No hay ninguna página en esta dirección.
front-not-fetched = Esta parte no se descargó
front-not-fetched-note = Conéctate y vuelve a intentarlo. Tus partidas guardadas están a salvo.
front-no-game-here = Aquí no hay partida
front-no-game-note = Cada partida se guarda en el navegador donde se jugó, y este no la tiene. Para traerla, expórtala allí e impórtala aquí.
front-cannot-open = No se puede abrir esta partida
front-cannot-open-note = Sigue guardada, pero { $why }.
saves-install-by-touch = toca Compartir y luego Añadir a pantalla de inicio
saves-install-on-a-mac = elige Archivo y luego Añadir al Dock
saves-blocked = este navegador bloquea el almacenamiento
saves-full = el almacenamiento del navegador está lleno
saves-backup-newer = esta copia es de una versión más nueva de Skerry. Actualízalo y vuelve a importarla
saves-backup-cut-off = la copia está incompleta
saves-backup-damaged = la copia está dañada
saves-draft = Borrador { $number }
saves-link-is-local = ese enlace solo se abre en el navegador que tiene la partida. Expórtala desde allí
saves-link-is-empty = ese enlace no contiene tablero ni partida
saves-too-large = el archivo es demasiado grande: ni una copia de seguridad pasa de { $size } MB
saves-newer = se guardó con una versión más nueva de Skerry
saves-it-is-damaged = sus datos están dañados: { $fault }
saves-status = { $game } · { $state }
saves-won = { $people ->
    [one] ganó
   *[other] ganaron
} { $names }
saves-setting-up = en la fundación
saves-to-play = juega { $name }
bin-deleted = Se eliminó:
bin-bring-back-named = Recuperar { $name }
bin-bring-back = Recuperar
bin-recently-deleted = Papelera ({ $count })
bin-kept-for = Se conserva { $days } días, salvo que falte espacio.
bin-select-named = Seleccionar { $name }
bin-select = Elegir
bin-delete-count = Eliminar { $count }
almanac-also = También: { $names }
almanac-an-example-on-the-board = Un ejemplo en el tablero
almanac-found = { $count } { $count ->
    [one] resultado
   *[other] resultados
}
almanac-a-to-z = De la A a la Z
almanac-no-entry = El almanaque no tiene ninguna entrada en esa dirección.
almanac-search-the-almanac = Buscar en el almanaque
almanac-search-example = Busca: ladrón, puerto, gran ruta…
almanac-read-the-short-rules = Leer las reglas breves
almanac-search-advice = Prueba con una sola palabra o sus primeras letras, como ganar o ladr.
almanac-the-whole-almanac-to-print = Todo el almanaque, para imprimir
almanac-back-to-the-index = Volver al índice
almanac-back-to-the-game = Volver a la partida
almanac-target = Esta partida se juega a { count-points }.
almanac-all-entries = Todas las entradas
designer-shuffled = Mezclado
review-luck = Suerte
review-set-up = Fundación
review-when = Cuándo
review-accuracy = Precisión
room-go-back = Volver a la sala
room-forget = Olvidar la sala: { $title }
room-forget-note = Este dispositivo deja de jugar con los demás. Puedes recuperar la sala en la Papelera.
room-forget-sure = Olvidarla
room-list = Partidas entre dispositivos
room-deleted = Una sala
room-invite = Invitar
room-name-of = Nombre del { $colour }
room-open-game = Invitar a amigos con su teléfono
room-servers = Repetidores
room-servers-note = Para jugar en varios teléfonos.
room-servers-how = Direcciones que sustituyen a las de este sitio, una por línea: wss://… para un repetidor, stun:… o turn:usuario:clave@… para conexión directa.
room-undo-refused = { $name } no aceptó deshacer la jugada.
room-undo-asked = { $name } pide deshacer su última jugada.
room-undo-waits = Para deshacer falta el permiso de { $names }.
room-waiting-for = Esperando a { $count ->
    [one] { $names }
   *[other] { $count } jugadores
}
room-still-awaited = La partida espera a { $names }.
room-thinking = está pensando…
room-undo-once = Ya se preguntó a los demás por esta jugada.
league = Liga
league-player = Jugador
league-with-points = { $name } ({ $points })
league-rating-moved = El Elo de { $name } pasó de { $before } a { $after }.
puzzle-daily = Reto diario
puzzle-kind-robber = Ladrón
first-of-the-month = 1 { $rest }
