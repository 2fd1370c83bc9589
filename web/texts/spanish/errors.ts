/** Errors, and every fault by its code. Model-translated. */

export const ERRORS = {
  "error.title": "Esta partida no puede empezar",
  "error.at": "{place}: {cause}",
  "error.LevelError": "El nivel no se puede jugar.",
  "error.SaveError": "No se puede leer el progreso guardado.",
  "error.LogError": "No se puede leer el registro.",
  "fault.not-a-campaign": "se esperaba una lista de un nivel o más",
  "fault.not-an-address": "se recibió {got:?} y se esperaba una dirección http o https",
  "fault.not-headers": "se esperaba un objeto o una función",
  "fault.not-messages": "se esperaba un objeto de textos",
  "fault.not-a-message": "se esperaba un texto, o formas de plural con una llamada other",
  "fault.not-in-range": "se recibió {got} y se esperaba de {least} a {most}",
  "fault.other-games-log": "no es de {game}",
  "fault.other-players-log": "es de {got}, y quien juega es {expected}",
  "fault.link-damaged":
    "Este enlace está dañado o cortado. Pide que te lo envíen de nuevo, entero.",
  "fault.link-too-large": "Este nivel es demasiado grande para un enlace. Envíalo como archivo.",

  // The engine's
  "fault.other": "{message}",
  "fault.stopped": "el trabajo se detuvo",
  "fault.not-whole": "se recibió {got:?} y se esperaba un número entero de {least} a {most}",
  "fault.not-a-count": "se recibió {got} y se esperaba un número entero de 1 o más",
  "fault.not-a-limit": "se recibió {got} y se esperaba un número entero de 1 o más, o infinito",
  "fault.out-of-range": "se recibió {got} y se esperaba un número de {least} a {most}",
  "fault.negative": "se recibió {got} y se esperaba un número finito de 0 o más",
  "fault.not-positive": "se recibió {got} y se esperaba un número finito mayor que 0",
  "fault.not-a-number": "se recibió {got:?} y se esperaba un número finito",
  "fault.not-a-flag": "se recibió {got:?} y se esperaba true o false",
  "fault.not-text": "se recibió {got:?} y se esperaba un texto",
  "fault.not-a-list": "se recibió {got:?} y se esperaba una lista",
  "fault.not-an-object": "se esperaba un objeto, no {got:?}",
  "fault.not-one-of": "se recibió {got:?} y se esperaba uno de estos: {allowed}",
  "fault.not-a-cell": "se recibió {got:?} y se esperaba una casilla como [2, 5]",
  "fault.wrong-length": "se recibió una lista de {got} y se esperaba una de {length}",
  "fault.too-many-items": "supera el límite de {most} elementos",
  "fault.not-plain-data":
    "se recibió {got} y se esperaban datos simples: diccionarios, listas, texto, números o booleanos",
  "fault.key-not-text": "se recibió {got} y se esperaba un texto como clave",
  "fault.off-board": "({x}, {y}) está fuera del tablero de {cols}×{rows}",
  "fault.too-large": "supera el límite de 64 MiB",
  "fault.not-utf-8": "el texto no es UTF-8; guarda el archivo como UTF-8",
  "fault.damaged-utf-16": "el texto UTF-16 está dañado o cortado",
  "fault.empty": "está vacío",
  "fault.cut-off": "el JSON se corta en la línea {line}, columna {column}",
  "fault.not-json":
    "no es JSON válido: falla junto a {got:?}, en la línea {line}, columna {column}",
  "fault.too-deep": "los valores se anidan a más de {most} niveles",
  "fault.repeated-key": "la clave {key:?} aparece dos veces",
  "fault.unknown-key": "clave desconocida {key:?}; las claves son {allowed}",
  "fault.missing-key": "esta clave es obligatoria",
  "fault.wrong-format": "se recibió {got:?} y se esperaba {allowed}",
  "fault.newer-version":
    "la versión {got} es de un piperunner más reciente, y este lee hasta la {newest}; actualiza piperunner para abrirla",
  "fault.id-length": "se recibió {got:?} y se esperaba un nombre de 1 a {most} caracteres",
  "fault.id-control": "se recibió {got:?} y se esperaba un nombre sin caracteres de control",
  "fault.id-reserved":
    "se recibió {got:?} y se esperaba otro nombre, porque JavaScript no puede usar este como clave",
  "fault.id-repeated": "el id {got:?} está repetido: ya lo usa systems[{index}]",
  "fault.row-count": "hay {got} filas y se esperaban de 1 a {most}",
  "fault.column-count": "hay {got} columnas y se esperaban de 1 a {most}",
  "fault.ragged":
    "la cuadrícula es irregular: esta fila tiene {got} casillas y se esperaban {cols}",
  "fault.unknown-terrain":
    "hay '{got}' en ({x}, {y}) y solo se admiten . # W J M C; en la fila hay {count} así",
  "fault.no-systems": "no hay ninguno y se esperaban de 1 a {most}",
  "fault.too-many-systems": "superan el límite de {most}",
  "fault.off-grid": "({x}, {y}) está fuera de la cuadrícula de {cols}×{rows}",
  "fault.endpoint-blocked":
    "({x}, {y}) está dentro de un muro o una estructura, y se esperaba una casilla '.'",
  "fault.endpoint-taken": "({x}, {y}) ya es un extremo de systems[{index}]",
  "fault.unreachable":
    "no se puede llegar a ({x}, {y}) desde ({from_x}, {from_y}): muros, estructuras u otros extremos cierran el paso a {system:?}",
  "fault.unknown-system": "se recibió {got:?}, pero este nivel tiene {allowed}",
  "fault.system-index": "se recibió el índice {got}, pero el número de sistemas es {count}",
  "fault.no-room-for-systems":
    "se pidieron {got}, pero en {open} casillas libres caben {most} como mucho",
  "fault.no-such-level":
    "no se halló un nivel {difficulty} de {cols}×{rows} casillas, con {obstacles} obstáculos y {systems} sistemas, cuyos trazados más cortos choquen y que permita tres estrellas; pide más sitio, menos sistemas o menor densidad",
  "fault.grid-too-large": "supera el límite de {most}×{most}",
  "fault.unknown-letter":
    "se recibió '{got}' y se esperaba una letra, un número, un signo ASCII, '.' o '#'",
  "fault.unpaired": {
    one: "'{got}' aparece {count} vez, en ({x}, {y}), y se esperaban dos",
    other: "'{got}' aparece {count} veces, la primera en ({x}, {y}), y se esperaban dos",
  },
  "fault.unpaired-sign": {
    one: "'{got}' aparece {count} vez, en ({x}, {y}), y se esperaba un par, o '.' para una casilla vacía",
    other:
      "'{got}' aparece {count} veces, la primera en ({x}, {y}), y se esperaba un par, o '.' para una casilla vacía",
  },
  "fault.wrong-size":
    "la primera línea da un tamaño de {first} por {second}, pero la cuadrícula es de {cols}×{rows}",
  "fault.several-puzzles":
    "el archivo contiene {count} puzles; elige uno con la opción puzzle, de 1 a {count}",
  "fault.not-cells": "se esperaba una lista de casillas (x, y)",
  "fault.not-routes": "se esperaba un diccionario de id de sistema a casillas",
  "fault.two-routes": "este sistema tiene dos trazados",
  "fault.no-cells": "no hay casillas; usa clear para quitar un trazado",
  "fault.route-blocked": "({x}, {y}) está dentro de un muro o una estructura",
  "fault.route-on-endpoint": "({x}, {y}) es un extremo de otro sistema",
  "fault.route-start":
    "({x}, {y}) no es un extremo; empieza en ({start_x}, {start_y}) o en ({end_x}, {end_y})",
  "fault.route-overrun": "({x}, {y}) viene después del final del trazado, en ({end_x}, {end_y})",
  "fault.route-gap": "({x}, {y}) no está junto a la casilla anterior, ({from_x}, {from_y})",
  "fault.route-crosses": "en ({x}, {y}) hay otra tubería, y este nivel no permite cruces",
  "fault.route-repeats": "({x}, {y}) aparece dos veces en el trazado",
  "fault.route-unfinished": "el trazado está sin terminar: se detiene en ({x}, {y})",
  "fault.route-missing": "falta el trazado, y la puntuación los necesita todos",
  "fault.route-empty": "un trazado sin casillas no tiene distancia",
  "fault.hint-incomplete": "las casillas de una pista deben unir los extremos del sistema activo",
  "fault.game-unfinished": "solo una partida terminada cuenta como progreso",
  "fault.not-a-level-id": "se esperaba de level_1 a level_{count}",
  "fault.not-an-id": "se recibió {got:?} y se esperaba un texto o un número entero",
  "fault.not-a-label": "se esperaba un texto, un número o un booleano, no {got:?}",
  "fault.not-a-time":
    "se recibió {got:?} y se esperaba una hora en UTC o con su desfase, como 2030-01-31T09:30:00Z",
  "fault.unknown-level": "nivel desconocido {got:?}: no está en el catálogo ni en el registro",
  "fault.other-level":
    "el registro es de otro nivel: se recibió {got:?} y se esperaba {expected:?}",
  "fault.other-puzzle": "el registro es de otro puzle: se recibió {got} y se esperaba {expected}",
  "fault.missing-operand": "esta clave es obligatoria en una jugada {op}",
  "fault.move-after-end": "esta jugada viene después del final de la partida",
  "fault.impossible-move": "esta jugada {op} es imposible ({reason})",
  "fault.other-refusal": "esta jugada {op} consta como {logged}, pero es {reason}",
  "fault.false-refusal": "esta jugada {op} consta como rechazada ({logged}), pero es válida",
  "fault.clock-stopped": "se recibió {got}, pero aquí el reloj está parado en {seconds}",
  "fault.time-backwards": "se recibió {got}, pero el tiempo no puede retroceder desde {seconds}",
  "fault.real-time-backwards":
    "se recibió {got}, pero el tiempo real no puede retroceder desde {seconds}",
  "fault.scoring-beside-setup": "es para Pipe Runner; la configuración de otro juego lleva la suya",
  "fault.no-such-wait": "se recibió {got}, pero aquí ninguna cuenta atrás ni espera dura tanto",
  "fault.false-claim": "el registro declara {key} {got}, pero sus jugadas dan {expected}",
  "fault.claims-finished":
    "el registro declara un resultado, pero sus jugadas dejan la partida sin terminar",
  "fault.claims-unfinished":
    "el registro declara una partida sin terminar, pero sus jugadas dan un resultado",
  "fault.net-seed":
    "es una semilla aleatoria, que solo Net sabe expandir; en Net elige Game > Specific y copia el ID que lleva dos puntos",
  "fault.not-a-net-id": "se recibió {got:?} y se esperaban un tamaño, dos puntos y las fichas",
  "fault.net-size":
    "se recibió el tamaño {got:?} y se esperaba uno como 7x5 o 7x5w, con lados de 1 a {most}",
  "fault.net-too-long": "tiene más de las {count} fichas de {size}",
  "fault.net-too-short": "está cortado: tiene {got} de las {count} fichas",
  "fault.net-letter":
    "se recibió {got:?} tras {count} fichas y se esperaba un dígito hexadecimal, o v o h después de uno",
  "fault.beside-net-id": "no se puede dar junto con un ID de Net",
  "fault.search-limit": "la búsqueda llegó a su límite; puede que el tablero sí tenga solución",
  "fault.not-an-edge":
    "se recibió {got} y se esperaba un lado: UP (1), RIGHT (2), DOWN (4) o LEFT (8)",
  "fault.not-a-piece":
    "se recibió {got} y se esperaba una máscara de dos lados (3, 5, 6, 9, 10 o 12) o una cruz (15)",
  "fault.not-a-drain":
    "se recibió {got:?} y se esperaba true, false o un objeto con las claves at y entry",
  "fault.piece-count": "hay {got} piezas y se esperaban de 1 a {most}",
  "fault.rung-not-finite":
    "se recibieron {start}, {step} y {limit}, y se esperaban números finitos",
  "fault.exit-required": "es obligatorio junto con start",
  "fault.cell-locked": "esa casilla está fijada",
  "fault.drain-on-start": "esa es la casilla de salida",
  "fault.drain-faces-out": "mira hacia fuera del tablero",
  "fault.no-room-for-start": "no hay sitio en el tablero: ninguna casilla libre da a otra",
  "fault.no-room-for-drain":
    "no hay sitio en el tablero: aparte de la salida, ninguna casilla libre da a otra",
  "fault.in-callback": "la función de retorno puede leer la partida, pero no cambiarla ni copiarla",
  "fault.no-round": "la cuadrícula no tiene ronda; reinicia la partida",
  "fault.not-a-layer": "se esperaban {rows} filas de {cols} dígitos hexadecimales",
  "fault.not-a-generator": "se esperaban 32 dígitos hexadecimales",
  "fault.impossible-state": "el juego no pudo llevar a esto junto con lo demás",
  "fault.no-levels": "no queda ninguno por jugar",
  "fault.level-too-large":
    "se recibió {max_cols}×{max_rows}, pero el nivel {level:?} es de {cols}×{rows}",
  "fault.level-too-crowded": "se recibió {got}, pero el nivel {level:?} tiene {count}",
  "fault.one-cell": "en un tablero de una casilla no hay nada que girar",
  "fault.environment-index": "se recibió {got}, pero el número de entornos es {count}",
  "fault.moves-altered": "no pudieron jugarse en este orden",
  "fault.buffer-sizes": "sus tamaños no son los del lote",
  "fault.action-count": "hay {got} acciones y se esperaban {count}",
  "fault.unknown-action": "se recibió {got} y se esperaba de 0 a {most}",
  "fault.state-count": "hay {got} estados y se esperaban {count}",
  "fault.episode-over": "el episodio ha terminado; reinícialo",
  "fault.other-options": "el estado es de un entorno con otras opciones",
  "fault.other-game": "el estado es de otro juego",
  "fault.no-finish": "el resolutor no halló cómo terminar este nivel",
  "fault.wrong-type": "el valor no es del tipo esperado ({expected}), sino {got}",
  "fault.not-a-whole-cell": "se recibió ({x}, {y}) y se esperaban números enteros de 32 bits",
  "fault.not-started":
    'piperunner/slim no se ha iniciado: llama antes a await init(url), o importa "piperunner"',
  "fault.freed": "este {name} ya se liberó",
};
