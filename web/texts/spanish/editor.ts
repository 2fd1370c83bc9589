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
  "field.limits": "Un número entero, de {least} a {most}",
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
  "editor.label": "Etiqueta",
  "editor.budget": "Límite",
  "editor.priority": "Prioridad",
  "editor.systems.help":
    "La etiqueta admite cuatro letras. El límite se mide en casillas, con ambos extremos. La prioridad 1 se traza primero, y un sistema sin prioridad, en cualquier momento.",
  "editor.title": "Título",
  "editor.description": "Qué hay que hacer, en una línea",
  "editor.scenario": "Situación",
  "editor.id": "Nombre en registros y archivos",
  "editor.difficulty": "Dificultad",
  "editor.par": "Tiempo meta, en segundos",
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
  "editor.tight": "El límite de {system} no se puede cumplir: necesita al menos {count} casillas.",
  "editor.threeStars": "Se pueden ganar tres estrellas, terminando en {time} o menos.",
  "editor.noThreeStars": "El nivel se puede terminar, pero no con tres estrellas.",
  "editor.noThreeStars.why":
    "Para tres estrellas hacen falta trazados cortos y pocos cruces. Deja más sitio, o sube la dificultad, que permite más cruces.",
  "editor.impossible": "El nivel no se puede terminar sin cruces. Permítelos en Nivel.",
  "editor.unknown": "No dio tiempo a saber si se pueden ganar tres estrellas.",
  "editor.bestScore": "Mejor puntuación",
  "editor.naive": {
    one: "Sin planificar, las tuberías se cruzan una vez.",
    other: "Sin planificar, las tuberías se cruzan {count} veces.",
  },
  "editor.naive.none": "Las tuberías no se cruzan ni sin planificar.",
  "editor.suggest": "Sugerir límites",
  "editor.budgetsSet": "Límites fijados: {budgets}.",
  "editor.noBudgets": "No se halló ningún trazado con el que calcular los límites.",

  // Opening and saving
  "editor.open.title": "Empezar otro nivel",
  "editor.open.help":
    "En una cuadrícula, una letra marca los dos extremos de un sistema, el punto es suelo y # es muro. No admite cruces hasta que los permitas en Nivel. Deshacer recupera el nivel que tenías.",
  "editor.blank": "En blanco",
  "editor.file": "De un archivo",
  "editor.catalogue": "Del catálogo",
  "editor.copy": "Copiar",
  "editor.generate": "Generar",
  "editor.generated": "Planta {seed}",
  "editor.paste": "Pega una cuadrícula, un nivel o un enlace",
  "editor.puzzle": "¿Cuál de los {count} puzles?",
  "editor.pick": "Elegir",
  "editor.grid.unreachable": "No queda paso entre los dos extremos de {system}.",
  "editor.grid.unpaired": {
    one: "«{got}», en {cell}, no tiene pareja. Una mayúscula y una minúscula no forman pareja.",
    other: "«{got}» aparece {count} veces, la primera en {cell}, y debe aparecer dos.",
  },
  "editor.grid.unknown-letter":
    "La fila {row} tiene «{got}». Usa letras de la A a la Z sin tilde, puntos para el suelo y # para los muros.",
  "editor.grid.ragged": "La fila {row} tiene {got} casillas, y las demás, {cols}.",
  "editor.save.title": "Guardar este nivel",
  "editor.save.faults": "Mientras tenga errores, este nivel solo se abre en el editor.",
  "editor.download": "Descargar un archivo",
  "editor.link": "Enlace para jugar",
  "editor.link.help": "El enlace contiene el nivel entero. Tras un cambio, envía uno nuevo.",
};
