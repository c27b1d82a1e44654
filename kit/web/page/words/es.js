// All the page's words, in Spanish. They are model-translated.

/** @import english from "./en.js" */
import declared from "./es-declared.js";
import messages from "./es-messages.js";
import { phrasebook } from "./phrasebook.js";
import play from "./play-es.js";

/** @param {number} count */
const figure = (count) => count.toLocaleString("es").replaceAll(".", "\u202f");

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${figure(count)} ${count === 1 ? one : many}`;

/** @type {typeof english} */
export default {
  code: "es",
  ownName: "Español",
  fromEnglish: phrasebook({ ...declared, ...messages }),
  name: "kitgen",
  windowTitle: (material, game) => `${material}: ${game} – kitgen`,
  headline: "Una lección de matemáticas en un minuto",
  invitation: "Elija un juego de dados. Tendrá el plan, las hojas de juego y la práctica, todo listo para imprimir.",
  promise: "Sin cuenta y sin instalar nada. Los nombres de sus estudiantes se quedan en este dispositivo.",
  readyOffline: "Ya funciona sin conexión",
  licences: "Licencias",
  games: "Juegos",
  allGames: "kitgen: todos los juegos",
  start: "Crear una lección",
  close: "Cerrar",
  undo: "Deshacer",

  form: {
    title: "Sus opciones",
    material: "¿Qué necesita?",
    single: "O una sola cosa",
    toPages: "Ver las páginas",
    folds: { rules: "Reglas del juego", pages: "Qué hay en las páginas", print: "Más sobre la impresión" },
    changed: (count) => counted(count, "cambio"),
    byDay: "Cada día tiene sus propias reglas. Las que elija aquí valen para todos los días.",
    byTheDay: "Por día",
    asTheDay: (value) => (value ? `Según el día: ${value}` : "Según el día"),
    asTheWeek: (value) => `Según la semana: ${value}`,
    asUsual: (value) => `${value} (sin cambiar)`,
    automatic: "Auto",
    less: (label) => `${label}: uno menos`,
    more: (label) => `${label}: uno más`,
    chooseFile: "Elegir un archivo",
    chooseFolder: "Elegir una carpeta",
    files: (count) => counted(count, "archivo"),
    clear: "Borrar",
    whereIsAFont:
      "Para nombres en chino, japonés o coreano, descargue Noto Sans SC, TC, JP o KR, gratis en fonts.google.com. Elija el archivo de su zip que termina en Regular.ttf.",
    fontKept: "Este navegador recuerda la fuente. Con Borrar, la olvida.",
  },

  pages: {
    title: "Sus páginas",
    paper: (count) => (count ? `${counted(count, "hoja")} de papel` : "Para la pantalla"),
    time: (minutes) => `Una partida dura cerca de ${counted(minutes, "minuto")}`,
    firstDaysTime: (minutes) => `La partida del día 1 dura cerca de ${counted(minutes, "minuto")}`,
    count: (count) => counted(count, "página"),
    day: (day, title) => `Día ${day}: ${title}`,
    page: (label, page, pages) => `${label}, página ${page} de ${pages}`,
    showAll: "Ver todas",
    showFewer: "Ver menos",
    previous: "Página anterior",
    next: "Página siguiente",
    print: "Imprimir",
    download: "Descargar",
    downloadAll: "Descargar todo",
    actionOn: (action, label) => `${action}: ${label}`,
    newProblems: "Otros problemas",
    copyLink: "Copiar enlace",
    copied: "Enlace copiado. Con él, otro docente obtiene estas páginas, sin los nombres de sus estudiantes.",
    copiedFromFile:
      "Enlace copiado. Quien tenga su propia copia de este archivo debe añadir a su dirección la parte que empieza por #.",
    notCopied:
      "Copie la dirección de esta ventana. Con ella se obtienen estas páginas, sin los nombres de sus estudiantes.",
    printing: "Imprima al 100 %, sin «ajustar a la página». ¿No aparece la ventana de impresión?",
    openPdf: "Abrir el PDF",
    printFromFile:
      "Este navegador no puede imprimir desde aquí, así que se descarga el PDF. Ábralo e imprima al 100 %.",
    printFromTab: "El PDF se abre en otra pestaña: imprímalo desde allí al 100 %. ¿No aparece la pestaña?",
  },

  work: {
    loading: "Preparando todo. La primera visita tarda un poco más. Ya puede elegir sus opciones.",
    making: "Creando sus páginas…",
    progress: (done, total) => `${figure(done)} de ${figure(total)}`,
    ready: "Sus páginas están listas.",
    cancel: "Cancelar",
    cancelled: "Se ha detenido. Cambie algo o inténtelo de nuevo.",
    again: "Intentar de nuevo",
    reload: "Volver a cargar la página",
    showMe: "Ver dónde",
    packing: "Preparando el zip…",
  },

  trouble: {
    server:
      "kitgen se ha detenido, o se cerró su ventana de terminal. Inícielo otra vez e inténtelo de nuevo. Sus opciones siguen aquí.",
    "no-webassembly":
      "Este navegador bloquea WebAssembly, que kitgen necesita para crear las páginas. Pruebe con otro, o pida al personal de informática de su escuela que lo permita en esta página.",
    "not-loaded": "kitgen no pudo terminar de cargarse. Revise su conexión y vuelva a cargar la página.",
    crashed: "Un fallo de kitgen lo detuvo mientras trabajaba. Inténtelo de nuevo o pruebe otras opciones.",
    unreadable: (name) => `No se pudo abrir ${name}. Guárdelo en este dispositivo y elíjalo otra vez.`,
    tooLarge: (name, megabytes) => `${name} ocupa más de ${megabytes} MB. Elija un archivo más pequeño.`,
  },

  class: {
    title: "Su clase",
    add: "Añadir nombres",
    edit: "Nombres y puntos",
    pupils: (count) => counted(count, "estudiante"),
    drop: "Suelte aquí su lista de clase",
    formats: "Un libro de Excel, un archivo CSV o el registro de la última vez.",
    dropAnywhere: "Suelte una lista de clase o un ejemplo suyo",
    paste: "O pegue los nombres, uno en cada línea",
    pastedName: "su lista",
    useNames: "Usar estos nombres",
    addToThis: "Añadir a esta clase",
    startAnother: "Crear otra clase",
    another: "Añadir más nombres u otra clase",
    reading: "Leyendo su lista…",
    opened: (name) => `Se ha abierto «${name}».`,
    openedBeside: (name) => `Se ha abierto «${name}» como una clase aparte. No se ha sustituido nada.`,
    joined: (count, already) =>
      `${counted(count, "nombre añadido", "nombres añadidos")}.${already.length ? ` Ya en esta clase: ${already.join(", ")}.` : ""}`,
    inView: "Clase en uso",
    className: "Nombre de la clase",
    firstName: "Mi clase",
    private: "Los nombres nunca salen de este dispositivo.",
    sheet: "Hoja",
    group: "Clase",
    groupColumn: "Columna de clases",
    column: "Columna de nombres",
    everyGroup: "Todas",
    automatic: "Que elija kitgen",
    columnCalled: (number, heading) => (heading ? `${number}: ${heading}` : `Columna ${number}`),
    lastNames: "Columna de apellidos",
    none: "Ninguna",
    skipped: (count) => counted(count, "fila omitida", "filas omitidas"),
    skippedRow: (row, name) => `Fila ${row}${name ? `, ${name}` : ""}: `,
    addAnyway: "Añadir de todos modos",
    andMore: (count) => `y ${figure(count)} más`,
    number: "N.º",
    name: "Nombre",
    level: "Nivel",
    levels: ["Apoyo", "Básico", "Ampliación"],
    fixed: "Fijo",
    usual: "Habitual",
    largePrint: "Letra grande",
    language: "Idioma en casa",
    day: (day) => `Día ${day}`,
    cell: (heading, number, name) => `${heading}: ${name || `estudiante ${number}`}`,
    nameOf: (number) => `Nombre del estudiante ${number}`,
    scoresHelp:
      "Escriba los puntos de cada tique de salida, de 0 a 3, y pulse Intro. Déjelo en blanco si alguien faltó. El nivel es el actual: sube con dos 3 seguidos y baja con un 0 o un 1, salvo que sea fijo.",
    notAScore: (name) =>
      `Esa puntuación no vale${name && ` para ${name}`}. Escriba 0, 1, 2 o 3, o déjelo en blanco si faltó.`,
    wrongLength: (lines, rows) =>
      `No se ha pegado nada: su columna tiene ${counted(lines, "línea")} y la tabla tiene ${counted(rows, "fila")} desde aquí hasta el final. Ponga una línea por fila, en blanco si alguien faltó.`,
    wrongLine: (line, name) =>
      `No se ha pegado nada: la línea ${line}${name && `, la de ${name},`} no es 0, 1, 2, 3 ni una ausencia.`,
    remove: "Quitar",
    removed: (name) => (name ? `Se ha quitado a ${name}.` : "Se ha quitado la fila."),
    hasLeft: (name) => `${name} figura ahora entre las bajas y conserva todos sus puntos.`,
    leavers: (count) => counted(count, "baja"),
    bringBack: "Reincorporar",
    addPupil: "Añadir estudiante",
    showMore: (count) => `Ver más (${count === 1 ? "queda" : "quedan"} ${figure(count)})`,
    done: "Listo",
  },

  week: {
    label: "Semana",
    scoresOf: "Puntos de",
    title: (number, topic, date) => `Semana ${number}: ${topic}${date && `, ${date}`}`,
    untold: "juego sin indicar",
    new: "Una semana nueva",
    pending: "Esta semana empieza cuando imprima o descargue sus páginas.",
    orUntold: (number) => `Si la semana ${number} era de este juego, elíjala para continuar.`,
    claimedByPrinting: "Pasará a ser de este juego cuando imprima o descargue sus páginas.",
    notYetInTable: (game) =>
      `Sus páginas de ${game} son de una semana nueva, que aún no ha empezado. Imprímalas, o empiécela aquí, antes de escribir sus puntos.`,
    start: "Empezar otra semana",
    starting: "Empezando la semana…",
    started: (title) => `Ha empezado. ${title}.`,
    notUndone: "La clase ha cambiado desde entonces, así que la semana nueva se queda.",
    notStarted: "No se pudo empezar la semana. Imprima o descargue otra vez para que conste en su clase.",
  },

  keeping: {
    remember: "Recordar esta clase en este dispositivo",
    notFromFile: "Una página abierta desde un archivo no puede recordar una clase de forma segura.",
    refused: "Este navegador no deja que la página recuerde esta clase. Descargue el registro para conservarla.",
    record: "Descargar el registro",
    newScores: "Hay puntos que aún no están en un registro descargado.",
    notKept: "Los cambios de esta clase se perderán cuando cierre la página.",
    leftByOldRelease:
      "Un kitgen anterior guardó esta clase donde otros archivos de este dispositivo pueden leerla. Descargue el registro y se borrará la copia guardada.",
    forget: "Olvidar esta clase",
    sure: (name) => `¿Olvidar «${name}», con todos sus nombres y puntos?`,
    noRecord: "Ningún registro descargado tiene sus últimos cambios.",
    yes: "Olvidarla",
    no: "Conservarla",
    forgotten: (name) => `Se ha olvidado «${name}».`,
  },

  play,

  example: {
    title: "Su propio ejemplo",
    help: "Abra o pegue un archivo de ejemplo. kitgen comprueba cada paso antes de imprimirlo.",
    text: "Texto del ejemplo",
    open: "Abrir un archivo",
    sample: "Partir de una muestra",
    fileName: "mi-ejemplo.toml",
    ownRules: "Se imprime con sus propias reglas.",
    right: (steps) => `Comprobado: ${counted(steps, "paso")} y ningún error.`,
    wrong: (count) => `Su ejemplo tiene ${counted(count, "error", "errores")} que corregir antes de imprimirlo.`,
    step: (step) => `Paso ${step}: `,
  },
};
