// The core's common errors, notes and reports of progress, in model-translated Spanish. phrasebook.js explains the gaps.

export default {
  // Progress.
  "Choosing problems": "Eligiendo problemas",
  Planning: "Planificando",
  Writing: "Escribiendo",
  "Writing the key": "Escribiendo las soluciones",
  Playing: "Jugando",
  Solving: "Resolviendo",
  "Drawing pages": "Dibujando páginas",

  // Play.
  "Each player needs a name of their own.": "Cada jugador necesita un nombre distinto.",
  "Change one.": "Cambie uno.",
  "Nothing has been played yet.": "Todavía no se ha jugado nada.",
  "Play a turn first.": "Juegue primero un turno.",
  "This game cannot be carried on.": "No se puede seguir con esta partida.",
  "Start again.": "Empiece de nuevo.",

  // Where a message applies.
  "Day {number}: {phrase}": "Día {1}: {2}",
  "Days {typed}: {phrase}": "Días {1}: {2}",
  "Pupil {number}: {phrase}": "Estudiante {1}: {2}",
  "{her}, row {number}: {phrase}": "{1}, fila {2}: {3}",
  "Row {number}: {phrase}.": "Fila {1}: {2}.",
  "Rows {typed}: {phrase}.": "Filas {1}: {2}.",
  "Rows {typed} and more: {phrase}.": "Filas {1} y otras: {2}.",

  // A value that is not allowed.
  "“{phrase}” cannot be {typed}.": "«{1}» no puede ser {2}.",
  "It must be {phrase}.": "Debe ser {1}.",
  "It must be {number}.": "Debe ser {1}.",
  "a whole number from {number} to {number}": "un número entero de {1} a {2}",
  "a number from {number} to {number}": "un número de {1} a {2}",
  "a list of eleven such numbers, or pyramid": "una lista de once números así, o «Pirámide»",
  "or all": "o «Todos»",
  "or each": "o «Una por estudiante»",
  "a size of at least {number}mm with its unit, mm, cm or in, such as 25mm, 2cm or 0.75in":
    "una medida de {1}mm o más, con su unidad (mm, cm o in), como 25mm, 2cm o 0.75in",
  "With {number} players and “{phrase}” at {number}, a game could end with no winner.":
    "Con {1} jugadores y «{2}» en {3}, una partida podría acabar sin ganador.",
  "Choose {number} or fewer.": "Elija {1} o menos.",
  "Choose {number}mm or more.": "Elija {1}mm o más.",
  "Clear “{phrase}”.": "Borre «{1}».",
  "Try “{phrase}”.": "Pruebe con «{1}».",
  "Lower “{phrase}”.": "Reduzca «{1}».",
  "Set “{phrase}” to {number} or fewer.": "Ponga «{1}» en {2} o menos.",
  "The board of {phrase} has no numbers to fill in.": "El tablero de {1} no tiene números que completar.",
  "This board has only {number} numbers.": "Este tablero solo tiene {1} números.",
  "{number} to a page would not be readable.": "Con {1} por página no se podrían leer.",
  "The most that fit is {number}: set “{phrase}” to {number}, or larger paper.":
    "Como mucho {1:cabe|caben} {1}: ponga «{2}» en {3}, o use un papel más grande.",
  "“{phrase}” and “{phrase}” both say how many sheets to make.": "Tanto «{1}» como «{2}» indican cuántas hojas crear.",
  "Keep one of them.": "Deje solo una de las dos opciones.",
  "“{phrase}” makes every sheet different, so “{phrase}” is not used.":
    "Con «{1}» todas las hojas son distintas, así que no se usa «{2}».",
  "There is no sheet for {typed}.": "No hay ninguna hoja para {1}.",
  "Give a name from your class, or the code at the foot of a sheet, such as {typed}.":
    "Escriba un nombre de su clase o el código del pie de una hoja, como {1}.",
  "Give the code at the foot of a sheet, such as {typed}.": "Escriba el código del pie de una hoja, como {1}.",
  "Did you mean {her}?": "¿Quiso decir {1}?",
  "That makes some {number} pages, over the limit of {number}.": "Serían unas {1} páginas, y el límite es de {2}.",
  "Make it in parts.": "Hágalo por partes.",
  "That is {number} problems, over the limit of {number}.": "Serían {1} problemas, y el límite es de {2}.",
  "This device ran out of memory.": "Este dispositivo se quedó sin memoria.",
  "Make fewer pages at a time.": "Cree menos páginas cada vez.",

  // Boards and fonts.
  "The squares are {number} mm across.": "Las casillas miden {1} mm de lado.",
  "The squares are {number} mm across, on {number} sheets.": "Las casillas miden {1} mm de lado, en {2} hojas.",
  "For {number} mm counters, {phrase}.": "Para fichas de {1} mm, {2}.",
  "set “{phrase}” to {number}mm (which may take more sheets)": "ponga «{1}» en {2}mm (puede ocupar más hojas)",
  "or “{phrase}” to a3 or tabloid": "o «{1}» en A3 o Tabloide",
  "The counters fit squares of {number} mm.": "Las fichas caben en casillas de {1} mm.",
  "There is no room for the picture rules beside this board, so they follow on a card.":
    "Las reglas en dibujos no caben junto a este tablero, así que van en una tarjeta aparte.",
  "The title {typed} has {her}, which no font here can print.":
    "El título {1} tiene {2}, que ninguna de estas fuentes puede imprimir.",
  "The name {typed} has only emoji, which are not printed.": "El nombre {1} solo tiene emojis, que no se imprimen.",
  "The title {typed} has only emoji, which are not printed.": "El título {1} solo tiene emojis, que no se imprimen.",
  "Download Noto Sans {typed}, free at fonts.google.com.": "Descargue Noto Sans {1}, gratis en fonts.google.com.",
  "Take {typed} from its zip, and choose it under “{phrase}”.": "Saque {1} de su zip y elíjalo en «{2}».",
  "The Noto fonts, free at fonts.google.com, cover nearly every script.":
    "Las fuentes Noto, gratis en fonts.google.com, cubren casi todas las escrituras.",
  "The name {typed} has {her}, which no font here can print.":
    "El nombre {1} tiene {2}, que ninguna de estas fuentes puede imprimir.",
  "The game's title is printed instead.": "En su lugar se imprime el nombre del juego.",

  // Playing time, and poor games.
  "For {number} min, “{phrase}” is set to {typed}.": "Para {1} min, «{2}» queda en {3}.",
  "For {number} min, the rules stay as they are.": "Para {1} min, las reglas quedan como están.",
  "At an assumed {number} seconds a roll, a typical game takes {number} minutes, so {number} game(s) fit(s), and {number}% of games finish in time.":
    "A {1} {1:segundo|segundos} por tirada, una partida típica dura {2} minutos, así que {3:cabe|caben} {3} {3:partida|partidas}, y el {4} % termina a tiempo.",
  "These rules make a poor game: played by a computer, {phrase}.":
    "Con estas reglas el juego no funciona bien: en una simulación, {1}.",
  "most games take over {number} minutes": "la mayoría de las partidas dura más de {1} minutos",
  "most games are over within {number} turn(s)": "la mayoría de las partidas acaba en {1} {1:turno|turnos} como mucho",
  "and most games are over within {number} turn(s)": "y la mayoría acaba en {1} {1:turno|turnos} como mucho",
  "only {number}% of {number} games reached the goal": "solo el {1} % de {2} partidas llegó a la meta",
  "none of {number} games reached the goal": "ninguna de {1} partidas llegó a la meta",
  "Choose a higher “{phrase}”.": "Aumente «{1}».",
  "Choose a lower “{phrase}”.": "Reduzca «{1}».",
  "Choose a greater “{phrase}”, or more “{phrase}”.": "Aumente «{1}» o «{2}».",
  "Choose a lower “{phrase}”, or let “{phrase}” pick one.": "Reduzca «{1}», o deje que lo decida «{2}».",
  "Choose a lower “{phrase}”, or try the variation fresh-start with more “{phrase}”.":
    "Reduzca «{1}», o pruebe la variante «Volver a empezar» con más «{2}».",
  "Try other rules.": "Pruebe con otras reglas.",

  // Who moved level.
  "By day {number}'s tickets, these move level: {phrase}.": "Según los tiques del día {1}, cambian de nivel: {2}.",
  "{her} from {number} to {number}": "{1}, del {2} al {3}",
  "and {number} more": "y {1} más",
  "This is a rule of thumb: to overrule it, fix that pupil's level.":
    "Es una regla orientativa: para no aplicarla, fije el nivel de ese estudiante.",

  // The class record.
  "There are no scores under {typed}, so that day moves nobody.":
    "No hay puntos bajo {1}, así que ese día no cambia el nivel de nadie.",
  "If you have marked its tickets, type the scores in.": "Si ya ha corregido sus tiques, anote los puntos.",
  "This is week {number}.": "Esta es la semana {1}.",
  "A later one has started, so its levels stay as they were.": "Ya ha empezado otra, así que sus niveles no cambian.",
  "new to the record, and read as a pupil": "es nueva en el registro, y se lee como estudiante",
  "Pupils share a name.": "Hay estudiantes con el mismo nombre.",
  "From the top of the list, their sheets say {typed}.": "Por orden de lista, sus hojas dicen {1}.",
  "To tell them apart yourself, add an initial.": "Para distinguirlos a su manera, añada una inicial.",
  "Row {number} is not read as a pupil: {phrase}.": "La fila {1} no se lee como estudiante: {2}.",
  "Row(s) {typed}: Level is only where a pupil's first week started.":
    "Filas {1}: «Level» solo indica el nivel con que empezó su primera semana.",
  "To choose her level now, fill in Fixed level.": "Para elegir su nivel de ahora, rellene «Fixed level».",
  "The new record has your own columns and sheets, but may lack your {phrase}.":
    "El registro nuevo conserva sus columnas y hojas, pero pueden faltarle: {1}.",
  "{her} still has them.": "Siguen en {1}.",
  charts: "gráficos",
  colours: "colores",
  comments: "comentarios",
  macros: "macros",
  "pictures and shapes": "imágenes y formas",
  "pivot tables": "tablas dinámicas",
  "replies to comments": "respuestas a comentarios",
  "links to other workbooks": "vínculos a otros libros",
  "sparklines, and some colour rules and lists": "minigráficos, y algunas reglas de color y listas",
  "formulas, though it has their values": "fórmulas, aunque tiene sus valores",
  "The row has scores, but no name.": "La fila tiene puntos, pero no tiene nombre.",

  // How a class list was read.
  "Read {number} name(s) from {her}, one to a line.":
    "Se {1:leyó|leyeron} {1} {1:nombre|nombres} de {2}, uno por línea.",
  "Read {number} name(s) from {her}, from the {phrase}.": "Se {1:leyó|leyeron} {1} {1:nombre|nombres} de {2}, de {3}.",
  "column {typed}": "la columna {1}",
  "columns {typed}": "las columnas {1}",
  "with levels from {typed}": "con los niveles de {1}",
  "with large print from {typed}": "con la letra grande de {1}",
  "with languages from {typed}": "con los idiomas de {1}",
  "Skipped {number} row(s): {phrase}.": "Se {1:omitió|omitieron} {1} {1:fila|filas}: {2}.",
  "{phrase} ({typed})": "{1} ({2})",
  "{her} has {number} classes or groups in it, and all are read.": "{1} tiene {2} clases o grupos, y se leen todos.",
  "For one, choose it under “{phrase}”.": "Para leer solo uno, elíjalo en «{1}».",
  "Of its sheets, {typed} is read.": "De sus hojas, se lee {1}.",
  "For another, set “{phrase}” to one of: {typed}.": "Para leer otra, elija en «{1}» una de estas: {2}.",
  "Not read: {typed}, which does not hold the levels 1, 2 and 3.":
    "No se lee {1}, que no contiene los niveles 1, 2 y 3.",
  "Not read: {typed}.": "No se lee: {1}.",
  'For levels or large print, have one "Level" or "Large print" column.':
    'Para los niveles o la letra grande, use una sola columna "Nivel" o "Letra grande".',
  "Row {number} looks like headings, and is not read as a pupil.":
    "La fila {1} parece de encabezados, y no se lee como estudiante.",
  "Row {number} is read as a pupil.": "La fila {1} se lee como estudiante.",
  "If it is headings, give “{phrase}” the heading, not a number.":
    "Si es de encabezados, bórrela de la tabla o elija otra «{1}».",
  "Several columns hold {phrase} names, and column {number} is read.":
    "Hay varias columnas de {1}, y se lee la columna {2}.",
  first: "nombres de pila",
  last: "apellidos",
  full: "nombres completos",
  "Choose under “{phrase}”.": "Elija en «{1}».",
  "Column {number} has no heading, and is not read.": "La columna {1} no tiene encabezado, y no se lee.",
  "{her} is read as {her}. If a name looks wrong, save the list as CSV UTF-8.":
    "{1} se lee como {2}. Si algún nombre se ve mal, guarde la lista como CSV UTF-8.",
  "{her} is, at a guess, in {her}. If a name looks wrong, save the list as CSV UTF-8.":
    "{1} parece estar en {2}. Si algún nombre se ve mal, guarde la lista como CSV UTF-8.",
  "read as a pupil, but may be an adult, a title or a note. If so, delete it":
    "se lee como estudiante, pero podría ser un adulto, un título o una nota. Si es así, bórrelo",
  "it is uncertain how much of the name the preferred name replaces. To be sure, put the whole name there":
    "no está claro a qué parte del nombre sustituye el nombre preferido. Para asegurarse, escriba ahí el nombre completo",
  'the name may be cut short at a comma. If so, put "quotes" round it':
    'el nombre podría estar cortado en una coma. Si es así, póngalo entre "comillas"',
  "one line may hold two names. If so, put each on its own":
    "una línea podría tener dos nombres. Si es así, ponga cada uno en la suya",
  "read as a pupil, with a status that kitgen does not know. If they have left, delete it":
    "se lee como estudiante, con un estado que kitgen no conoce. Si ya no está en la clase, bórrelo",
  "part of the name is an error cell, and is left out": "parte del nombre es una celda con error, y se omite",
  "a formula has no saved value, and is read as blank. Open it in Excel or LibreOffice, and save it again":
    "una fórmula no tiene valor guardado, y se lee como vacía. Abra el archivo en Excel o LibreOffice y guárdelo de nuevo",

  // Families' languages.
  "The class list's language column was used, for homework only.":
    "La columna de idiomas de la lista se usó solo para la tarea.",
  "Bilingual sheets: {phrase}.": "Hojas bilingües: {1}.",
  "kitgen has no homework in {typed}.": "kitgen no tiene tareas en {1}.",
  "kitgen has no homework in {typed} and more.": "kitgen no tiene tareas en {1} ni en otros idiomas de la lista.",
  "That homework is in the class's language only.": "Esa tarea va solo en el idioma de la clase.",
  "It has: {phrase}.": "Las tiene en: {1}.",
  none: "ninguna",
  Arabic: "árabe",
  English: "inglés",
  French: "francés",
  Polish: "polaco",
  Portuguese: "portugués",
  Spanish: "español",
  Vietnamese: "vietnamita",

  // Why a row was skipped.
  "a title or a note": "un título o una nota",
  "a formula with no saved value": "una fórmula sin valor guardado",
  "not a pupil's role": "no figura como estudiante",
  "no longer in the class": "ya no está en la clase",
  "hidden or filtered out": "oculta o filtrada",
  "an error cell": "una celda con error",
  headings: "encabezados",
  "no name": "sin nombre",
  "struck out": "tachada",
  "an average": "un promedio",
  "a total or a test entry": "un total o una entrada de prueba",
  "in another class": "de otra clase",
  "the same pupil as row {number}": "el mismo estudiante que en la fila {1}",
  "the same pupil as another": "estudiante repetido",

  // A class list that is refused.
  "{her} has no names in it.": "{1} no contiene nombres.",
  "Type one name on each line.": "Escriba un nombre en cada línea.",
  "{her} has headings, but no pupils under them.": "{1} tiene encabezados, pero ningún estudiante debajo.",
  "Add their names.": "Añada sus nombres.",
  "{her} is not a list that kitgen can read.": "{1} no es una lista que kitgen pueda leer.",
  "Save it as CSV UTF-8, or as an .xlsx workbook.": "Guárdela como CSV UTF-8 o como libro .xlsx.",
  "{her} is damaged, locked, or of a kind that kitgen cannot read.":
    "El archivo {1} está dañado o protegido, o es de un tipo que kitgen no puede leer.",
  "Save it as .xlsx or CSV UTF-8.": "Guárdelo como .xlsx o CSV UTF-8.",
  "The level is not 1, 2 or 3.": "El nivel no es 1, 2 ni 3.",
  "Large print is not yes or no.": "La letra grande no es sí ni no.",
  "Correct it, or leave it blank.": "Corríjalo o déjelo en blanco.",
  "The name is over the limit of {number} characters.": "El nombre supera el límite de {1} caracteres.",
  "The name {typed} is over the limit of {number} characters.": "El nombre {1} supera el límite de {2} caracteres.",
  "Shorten it.": "Acórtelo.",
  "The name has no letters.": "El nombre no tiene letras.",
  "Type it, or remove the row.": "Escríbalo o quite la fila.",
  "The class has no pupils.": "La clase no tiene estudiantes.",
  "Add their names first.": "Añada antes sus nombres.",
};
