/** `<level-editor>`. Model-translated. */

export const EDITOR = {
  "editor.name": "Editor de niveles",
  "editor.error": "El editor no puede iniciarse",
  "editor.untitled": "Mi nivel",
  "editor.open": "Abrir",
  "editor.save": "Guardar",
  "editor.play": "Jugar",
  "editor.back": "Volver al editor",
  "editor.cannotKeep":
    "Este navegador no puede conservar tu borrador. Guarda un archivo antes de salir.",
  "editor.tab.draw": "Dibujar",
  "editor.tab.systems": "Sistemas",
  "editor.tab.level": "Nivel",
  "editor.tab.check": "Comprobar",

  // Drawing
  "editor.board":
    "Plano de {cols} columnas y {rows} filas. Las flechas mueven, e Intro pinta una casilla o toma un extremo.",
  "editor.brushes": "Qué pintar",
  "editor.wall": "Muro",
  "editor.floor": "Suelo",
  "editor.erase": "Borrar",
  "editor.cols": "Columnas",
  "editor.rows": "Filas",
  "editor.help": "Arrastra sobre las casillas para pintarlas. Arrastra un extremo para moverlo.",
  "editor.help.touch": "Con dos dedos amplías y te desplazas.",
  "editor.keys":
    "Las flechas mueven, y con Mayús pintan. Intro pinta, o toma un extremo y lo suelta. Del 1 al 6 se elige qué pintar, y Supr borra.",
  "editor.endOf": "un extremo de {system}",
  "editor.brush": "Pintas: {brush}.",
  "editor.holding": "Elige la casilla para este extremo de {system}.",

  // The systems and the level
  "editor.add": "Añadir un sistema",
  "editor.remove": "Quitar {system}",
  "editor.type": "Tipo de sistema",
  "editor.label": "Rótulo",
  "editor.budget": "Cupo",
  "editor.priority": "Prioridad",
  "editor.systems.help":
    "El cupo se mide en casillas, con ambos extremos. La prioridad 1 se traza primero. Los dos pueden quedar vacíos.",
  "editor.title": "Título",
  "editor.description": "Qué hay que hacer, en una línea",
  "editor.scenario": "Situación",
  "editor.id": "Nombre en registros y archivos",
  "editor.difficulty": "Dificultad",
  "editor.par": "Tiempo par, en segundos",
  "editor.crossings": "Las tuberías pueden cruzarse",

  // Checking
  "editor.fault.no-systems": "Añade un sistema, en Sistemas, y arrastra sus extremos a su sitio.",
  "editor.fault.endpoint-blocked":
    "El extremo de {system} en {cell} está dentro de un muro o una estructura.",
  "editor.fault.endpoint-taken": "El extremo de {system} en {cell} está sobre otro extremo.",
  "editor.fault.unreachable": "No queda paso entre los dos extremos de {system}.",
  "editor.fault.id-length": "Hay un sistema sin rótulo.",
  "editor.fault.id-repeated": "Dos sistemas tienen el rótulo {system}.",
  "editor.fault.id": "El nivel necesita un nombre sencillo para registros y archivos, en Nivel.",
  "editor.checking": "Comprobando…",
  "editor.threeStars": "Se pueden ganar tres estrellas.",
  "editor.noThreeStars": "El nivel se puede terminar, pero no con tres estrellas.",
  "editor.noThreeStars.why":
    "Tres estrellas piden trazados cortos y pocos cruces. Deja más sitio, o sube la dificultad, que permite más cruces.",
  "editor.impossible": "El nivel no se puede terminar si las tuberías no pueden cruzarse.",
  "editor.unknown": "No dio tiempo a saber si se pueden ganar tres estrellas.",
  "editor.bestScore": "Puntos máximos",
  "editor.naive": {
    one: "Los trazados más cortos se cruzan una vez.",
    other: "Los trazados más cortos se cruzan {count} veces.",
  },
  "editor.naive.none": "Los trazados más cortos no se cruzan, así que no hay nada que planear.",
  "editor.suggest": "Sugerir cupos",
  "editor.budgetsSet": "Cupos fijados: {budgets}.",
  "editor.noBudgets": "No se halló ningún trazado con el que calcular los cupos.",

  // Opening and saving
  "editor.open.title": "Empezar otro nivel",
  "editor.open.help":
    "En una cuadrícula de letras, cada letra marca los dos extremos de un sistema, el punto es suelo y # es muro. Deshacer recupera el nivel que tenías.",
  "editor.blank": "En blanco",
  "editor.file": "De un archivo",
  "editor.catalogue": "Del catálogo",
  "editor.copy": "Copiar",
  "editor.generate": "Generar",
  "editor.generated": "Planta {seed}",
  "editor.paste": "Pega letras, un nivel o un enlace",
  "editor.puzzle": "¿Cuál de los {count} puzles?",
  "editor.pick": "Elegir",
  "editor.save.title": "Guardar este nivel",
  "editor.save.faults": "Con sus fallos, este nivel solo se abre en el editor.",
  "editor.download": "Descargar un archivo",
  "editor.link": "Enlace para jugar",
  "editor.link.help": "El enlace contiene el nivel entero. Tras un cambio, envía uno nuevo.",
};
