/** `<level-editor>`. */

export const EDITOR = {
  "editor.name": "Level editor",
  "editor.error": "The editor cannot start",
  "editor.untitled": "My level",
  "editor.open": "Open",
  "editor.save": "Save",
  "editor.play": "Play",
  "editor.back": "Back to editing",
  "editor.cannotKeep": "This browser cannot keep your draft. Save a file before you leave.",
  "editor.tab.draw": "Draw",
  "editor.tab.systems": "Systems",
  "editor.tab.level": "Level",
  "editor.tab.check": "Check",

  // Drawing
  "editor.board":
    "Floor plan of {cols} columns and {rows} rows. Arrow keys move, and Enter paints a cell or picks up an endpoint.",
  "editor.brushes": "What to paint",
  "editor.wall": "Wall",
  "editor.floor": "Floor",
  "editor.erase": "Erase",
  "editor.cols": "Columns",
  "editor.rows": "Rows",
  "field.limits": "A whole number, {least} to {most}",
  "editor.help": "Drag over cells to paint them. Drag an endpoint to move it.",
  "editor.help.touch": "Two fingers zoom and look around.",
  "editor.keys":
    "Arrows move, and paint with Shift. Enter paints, or picks an endpoint up and puts it down. 1 to 6 choose what to paint, and Delete erases.",
  "editor.endOf": "an end of {system}",
  "editor.brush": "Painting: {brush}.",
  "editor.holding": "Choose the cell for this end of {system}.",

  // The systems and the level
  "editor.add": "Add a system",
  "editor.remove": "Remove {system}",
  "editor.type": "Kind of system",
  "editor.label": "Label",
  "editor.budget": "Budget",
  "editor.priority": "Priority",
  "editor.systems.help":
    "A label has up to four letters. A budget is in cells, counting both ends. Priority 1 is routed first, and a system with none at any time.",
  "editor.title": "Title",
  "editor.description": "What to do, in a line",
  "editor.scenario": "Scenario",
  "editor.id": "Name in logs and files",
  "editor.difficulty": "Difficulty",
  "editor.par": "Par time, in seconds",
  "editor.crossings": "Pipes may cross",

  // Checking
  "editor.fault.no-systems": "Add a system, under Systems, and drag its ends into place.",
  "editor.fault.endpoint-blocked": "The end of {system} at {cell} is inside a wall or structure.",
  "editor.fault.endpoint-taken": "The end of {system} at {cell} is on another endpoint.",
  "editor.fault.unreachable": "No way is left between the two ends of {system}.",
  "editor.fault.id-length": "A system has no label.",
  "editor.fault.id-repeated": "Two systems have the label {system}.",
  "editor.fault.id": "The level needs a plain name for logs and files, under Level.",
  "editor.checking": "Checking…",
  "editor.tight": "The budget of {system} cannot be met: it needs at least {count} cells.",
  "editor.threeStars": "Three stars can be earned, by finishing within {time}.",
  "editor.noThreeStars": "The level can be finished, but not with three stars.",
  "editor.noThreeStars.why":
    "Three stars need short routes with few crossings. Make more room, or raise the difficulty, which allows more crossings.",
  "editor.impossible":
    "The level cannot be finished unless pipes may cross, which is set under Level.",
  "editor.unknown": "There was no time to tell whether three stars can be earned.",
  "editor.bestScore": "Best score",
  "editor.naive": {
    one: "Routed with no planning, the pipes cross once.",
    other: "Routed with no planning, the pipes cross {count} times.",
  },
  "editor.naive.none": "Even with no planning, the pipes do not cross.",
  "editor.suggest": "Suggest budgets",
  "editor.budgetsSet": "Budgets set: {budgets}.",
  "editor.noBudgets": "No routes were found to work budgets out from.",

  // Opening and saving
  "editor.open.title": "Start another level",
  "editor.open.help":
    "In a letter grid, one letter marks both ends of a system, a dot is floor and # is a wall. Its pipes may not cross, until you allow that under Level. Undo brings back the level that you had.",
  "editor.blank": "Blank",
  "editor.file": "From a file",
  "editor.catalogue": "From the catalogue",
  "editor.copy": "Copy",
  "editor.generate": "Generate",
  "editor.generated": "Floor {seed}",
  "editor.paste": "Paste a letter grid, a level or a link",
  "editor.puzzle": "Which of the {count} puzzles?",
  "editor.pick": "Pick",
  "editor.grid.unreachable": "No way is left between the two ends of {system}.",
  "editor.grid.unpaired": {
    one: "“{got}” at {cell} has no twin. A capital and a small letter are not a pair.",
    other: "“{got}” stands {count} times, first at {cell}, and has to stand twice.",
  },
  "editor.grid.unknown-letter":
    "Row {row} has “{got}”. Use the letters A to Z, dots for floor and # for walls.",
  "editor.grid.ragged": "Row {row} has {got} cells, where the others have {cols}.",
  "editor.save.title": "Save this level",
  "editor.save.faults": "With its faults, this level opens only in the editor.",
  "editor.download": "Download a file",
  "editor.link": "Link for players",
  "editor.link.help": "The link holds the whole level. After a change, send a new one.",
} as const;
