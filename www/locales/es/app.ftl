## The page

app-title = Triptych: tres problemas clásicos
app-description = Tres problemas clásicos para resolver, ver paso a paso y jugar: cadenas de dominó (caminos eulerianos), dos viajes (2-coloración de un grafo bipartito) y tableros de trominós (divide y vencerás, e inducción).
app-puzzle = Problema
app-tools = Herramientas
app-menu = Más
app-code = Código
app-code-loading = Cargando el editor…
app-code-not-loaded = No se pudo descargar el editor. Revisa tu conexión y vuelve a abrir «Código».
app-new-puzzle = Nuevo problema
app-worksheet = Ejercicios
app-marking = Corregir
app-lesson = Lecciones
app-share = Compartir
app-language = Idioma
app-language-not-loaded = No se pudo cargar el idioma { $name }. Revisa tu conexión y vuelve a elegirlo.
app-dominoes-question = { $shape ->
   *[row] ¿Cuál es el mínimo de fichas extra para colocar la mano en una fila?
    [ring] ¿Cuál es el mínimo de fichas extra para colocar la mano en un anillo?
  }
app-euler-question = { $shape ->
   *[row] ¿Puede un recorrido usar cada arista exactamente una vez?
    [ring] ¿Puede un recorrido usar cada arista exactamente una vez y terminar donde empezó?
  }
app-euler-idea = { $shape ->
   *[row] Cada ficha es una arista, y un recorrido así es un camino euleriano.
    [ring] Cada ficha es una arista, y un recorrido así es un circuito euleriano.
  }
app-dominoes-idea = { $shape ->
   *[row] Los extremos que se tocan deben coincidir: es un camino euleriano.
    [ring] Los extremos que se tocan deben coincidir: es un circuito euleriano.
  }
app-trips-question = ¿Se puede repartir a todos en dos viajes sin juntar a dos colegas?
app-trips-idea = Un reparto así es una 2-coloración. Solo la tienen los grafos bipartitos.
app-trominoes-question = ¿Se puede cubrir el tablero con piezas en L, salvo el hueco si lo hay?
app-trominoes-idea = Para 2ⁿ × 2ⁿ con un hueco, usa divide y vencerás, e inducción.

## Used in several places

app-name = Nombre
app-yes = sí
app-no = no
app-label = { $label }:
app-labelled = { $label }: { $value }
app-copy-this = Copiar: { $label }

## Examples

app-examples = Ejemplos
app-try = Prueba
app-try-one = Prueba un ejemplo…
app-example-one-short = Falta una ficha
app-example-counting = Contar no basta
app-example-doubles = Siete dobles
app-example-two-loops = Dos ciclos, un anillo
app-example-whole-set = El juego completo
app-example-double-nine = Doble nueve
app-example-bridges = Puentes de Königsberg
app-place-north = Orilla norte
app-place-east = Orilla este
app-place-south = Orilla sur
app-place-island = Isla
app-show-dominoes = Como fichas
app-remove-names = Sin nombres
app-example-path = Cuatro en fila
app-example-odd-cycle = Un ciclo impar
app-example-components = Varias componentes
app-example-office = Oficina con proyectos
app-example-project = Proyecto { $name }
app-example-greedy = El voraz se atasca
app-example-backtracking = Vuelta atrás lenta
app-example-chessboard = Tablero de ajedrez
app-example-corner = Falta una esquina
app-example-huge = 67 millones de filas
app-example-no-hole = 5 × 9, sin hueco
app-example-one-hole = 7 × 10, un hueco
app-example-wrong-hole = 5 × 5, hueco imposible
app-example-cut-off = La esquina aislada

## Notices about links and storage

app-link-not-opened = { $reason } El problema de abajo no es el del enlace.
app-dismiss = Cerrar
app-too-long-for-address = Este problema no cabe en un enlace, así que no está en la dirección. Esta pestaña lo conserva si recargas la página.
app-too-long-to-store = Este problema no cabe en un enlace y el navegador no lo guarda, así que se perderá si recargas la página.
app-puzzle-lost = Este problema no cabía en un enlace, y se borró o el navegador no lo conservó. Vuelve a abrir su archivo.
app-not-stored = Este navegador no guarda tu trabajo, así que puedes perder una parte si recargas la página.
app-moves-not-saved = Este navegador no guarda tus jugadas. Copia el enlace que las contiene antes de salir de esta página.
app-get-link = Obtener enlace o archivo
app-get-own-link = Obtener el enlace
app-save-file = Guardar archivo

## Homework

app-homework-title = Tarea.
app-homework-how = La solución y las pistas están ocultas. Cuando termines, pulsa «Entregar».
app-leave-homework = Salir de la tarea
app-hand-in = Entregar
app-hand-in-how = Envía esto a tu docente. Contiene el problema y tus jugadas.
app-your-work = Tu trabajo

## Share

app-share-opening = Se abre en
app-share-set-homework = Asignar como tarea
app-share-homework = Tarea: sin solución
app-share-predictions = Tarea: predecir los pasos
app-share-no-questions = Esta ejecución no tiene pasos que predecir. Elige otro problema u otro método.
app-share-controls = Controles
app-share-controls-full = Todos
app-share-controls-minimal = Pocos
app-share-controls-none = Solo el dibujo
app-share-theme = Tema
app-share-theme-auto = Automático
app-share-theme-light = Claro
app-share-theme-dark = Oscuro
app-share-with-moves = { $moves ->
    [one] Empezar tras mi jugada
   *[other] Empezar tras mis { $moves } jugadas
  }
app-share-with-rules = Incluir a quién separar o juntar
app-share-reveals-rules = Este enlace muestra a quién hay que separar de quién. Para compartir solo los grupos, elige Resolver.
app-share-mistake = Los datos tienen un error, así que se comparte el último problema sin errores.
app-share-unreachable = Otras personas no podrán abrir los enlaces a esta copia.
app-share-public-address = Dirección pública de tu copia
app-share-bad-address = Esa no es una dirección web pública. Escribe una como { $example }.
app-share-address-not-kept = Este navegador no guarda la dirección, así que tendrás que volver a escribirla.
app-share-link = Enlace
app-share-element = Elemento, para tu propia página
app-share-iframe = Iframe, para Canvas o una página de Moodle
app-share-no-element = Para poner una tarea en tu propia página, usa el iframe. Desde un elemento no se puede entregar.
app-share-too-long = Este problema no cabe en un enlace ni en un iframe. Envía el archivo.
app-share-long-link = El enlace tiene { $length } caracteres. Algunos programas de correo cortan los enlaces tan largos.
app-share-needs-site = Los fragmentos de código necesitan toda la carpeta dist/site en esa dirección.
app-share-save-file = Guardar en un archivo HTML
app-share-about-file = Se abre desde el disco, sin conexión.
app-share-no-script = No se pudo crear el archivo porque no se cargó un script de este sitio. Revisa la conexión y vuelve a intentarlo.
app-share-more-embed = Insertar en una página o enviar como archivo
app-share-more-appearance = Controles y tema
app-share-more-figure = Figura en SVG o TikZ, o en blanco y negro
app-file-needs-scripts = Este problema necesita JavaScript y WebAssembly. Guarda el archivo y ábrelo en un navegador.

app-qr = Código QR del enlace
app-qr-enlarge = Pantalla completa
app-qr-dense = El enlace es largo, así que este código es difícil de escanear. Ponlo en pantalla completa y acerca el teléfono.
app-qr-too-long = Este enlace no cabe en un código QR. Copia el enlace y envíalo, o comparte un problema más pequeño.
app-qr-this-computer = Funciona en tu propio equipo, así que un teléfono no puede abrirla. Envía el archivo, o escribe la dirección pública de tu copia para obtener un código QR.
app-qr-this-network = Este enlace y su código solo funcionan en la misma red que este equipo.

app-figure = Figura
app-figure-preview = La figura tal como se guardará
app-figure-monochrome = Blanco y negro
app-figure-save = Guardar { $format }
app-figure-text-format = Figura como texto
app-figure-source = { $format ->
   *[tikz] Código TikZ
    [svg] Código SVG
  }

## New puzzle, and the options that it shares with the worksheet

app-new-title = { $kind ->
   *[dominoes] Nuevo problema: cadena de dominó
    [trips] Nuevo problema: dos viajes
    [trominoes] Nuevo problema: tablero de trominós
  }
app-new-make = Crear
app-option-dominoes = Fichas
app-option-fewest = Extras necesarias
app-option-beyond-counting = Contar no basta
app-option-people = Personas
app-option-components = Componentes conexas
app-option-odd-cycle = Ciclo impar más corto
app-option-rows = Filas
app-option-columns = Columnas
app-option-answer = Respuesta
app-option-split = Hay reparto
app-option-no-split = No hay reparto
app-option-tiling = Se puede cubrir
app-option-no-tiling = No se puede cubrir
app-option-either = Cualquiera
app-option-any = al azar
app-option-none = no hay
app-option-not-set = sin indicar
app-not-whole = El campo «{ $label }» debe ser un número entero de { $min } a { $max }, pero es «{ $found }».
app-number-missing = El campo «{ $label }» debe ser un número entero de { $min } a { $max }, pero está vacío.

## The worksheet's form

app-sheet-variants = Variantes
app-sheet-batch = Serie
app-sheet-paper = Papel
app-sheet-a4 = A4
app-sheet-letter = Carta
app-sheet-per-page = Problemas por página
app-sheet-one = Uno
app-sheet-two = Dos
app-sheet-part = Parte
app-sheet-puzzles = Problemas
app-sheet-key = Soluciones
app-sheet-print = { $part ->
   *[puzzles] Imprimir los problemas
    [key] Imprimir las soluciones
  }
app-sheet-making = Creando la variante { $number } de { $wanted }…
app-sheet-ready = { $made ->
    [one] 1 variante.
   *[other] { $made } variantes, todas distintas.
  }
app-sheet-repeats = { $different ->
    [one] { $made } variantes, pero en realidad son 1 solo problema.
   *[other] { $made } variantes, pero solo { $different } problemas realmente distintos.
  } { $kind ->
   *[dominoes] Las últimas variantes repiten las primeras con otros números.
    [trips] Las últimas variantes repiten las primeras con otros nombres.
    [trominoes] Las últimas variantes son giros o reflexiones de las primeras.
  }
app-sheet-too-few = { $made ->
    [one] Solo se encontró 1 variante de este tipo, en vez de { $wanted }.
   *[other] Solo se encontraron { $made } variantes de este tipo, en vez de { $wanted }.
  } Deja un campo vacío o pide un problema más grande.
app-sheet-not-kept = Este navegador no guarda estas opciones. Puedes recuperarlas con el código de cada hoja.
app-sheet-code-field = Código de una hoja impresa
app-sheet-about-code = Escribe el código para volver a crear las mismas variantes y sus soluciones.
app-sheet-bad-code = Ese código no está completo. Copia todas las cifras del pie de la hoja.

## The printed pages

app-sheet-heading = Variante { $number }, serie { $batch }
app-sheet-code = Código
app-sheet-working = Tu respuesta y por qué es correcta
app-task-dominoes = { $shape ->
   *[row] Coloca todas estas fichas en una fila, de modo que coincidan los extremos que se tocan.
    [ring] Coloca todas estas fichas en un anillo, de modo que coincidan los extremos que se tocan.
  } Puedes girar las fichas. Puedes tomar prestadas fichas extra del resto del juego de doble { $max }, que tiene una vez cada ficha del 0-0 al { $max }-{ $max }. Toma el menor número posible y explica por qué no basta con menos.
app-task-trips = Cada línea une a dos personas que han trabajado juntas. Reparte a todas las personas en dos viajes, de modo que en ninguno vayan dos que hayan trabajado juntas. Si es imposible, demuestra por qué.
app-task-trominoes = { $hole ->
    [true] Cubre todas las casillas, salvo el hueco, con piezas de tres casillas en forma de L.
   *[false] Cubre todas las casillas con piezas de tres casillas en forma de L.
  } Puedes girar las piezas. No deben superponerse ni salirse del tablero. Si es imposible, demuestra por qué.
app-given-dominoes = Fichas
app-given-pairs = Parejas
app-given-alone = Sin colegas
app-given-board = Tablero
app-key-title = Soluciones: { $puzzle }
app-key-batch = serie { $batch }
app-key-entry = Variante { $number }. { $answer }
app-key-chain = Una solución
app-key-trip = { $trip ->
    [0] Primer viaje
   *[other] Segundo viaje
  }

## A puzzle in a few words

app-describe-hand = { $shape ->
   *[row] { $hand }
    [ring] { $hand }, en anillo
  }
app-describe-no-extras = { $puzzle }, sin fichas extra
app-describe-roster = { $people ->
    [one] 1 persona
   *[other] { $people } personas
  }, { $pairs ->
    [one] 1 pareja
   *[other] { $pairs } parejas
  }
app-describe-hole = { $size }, hueco en { $hole }
app-describe-no-hole = { $size }, sin hueco

## Marking: the form

app-marking-how = Pega los enlaces desde una hoja de cálculo o desde el correo. Añade el nombre a los que se entregaron sin él. Cada resultado se calcula a partir de las jugadas del enlace.
app-marking-handed-in = Nombres y enlaces
app-marking-example = Ada Lovelace, https://…#1.dominoes.…
app-marking-set = Enlace o enlaces que asignaste (opcional)
app-marking-bad-set = No se puede usar el enlace que asignaste. { $reason }
app-marking-not-kept = Este navegador no guarda la lista, así que se perderá si recargas la página. Guárdala en un archivo o cópiala del cuadro de arriba.
app-marking-save-list = Guardar la lista en un archivo
app-marking-lost = El navegador no conservó la lista que había aquí. Vuelve a pegarla.
app-marking-table = La tabla, para una hoja de cálculo
app-marking-save = Guardar como CSV
app-marking-nothing-yet = Los resultados aparecerán aquí.
app-marking-progress = { $count ->
    [one] Corrigiendo: { $done } de 1 enlace…
   *[other] Corrigiendo: { $done } de { $count } enlaces…
  }
app-marking-question = No está claro qué nombre corresponde a cada enlace. ¿Dónde están los nombres?
app-marking-layout = Dónde están los nombres
app-marking-side = { $layout ->
   *[beside] En la misma línea que el enlace
    [link] Dentro de cada enlace
    [above] Encima de cada enlace
    [first] En la primera línea de cada mensaje
    [below] Debajo de cada enlace
    [paragraph] En el mismo párrafo que el enlace
    [columns] En todas las columnas de texto
    [before] Antes de cada enlace
    [after] Después de cada enlace
    [line] Uno para todos los enlaces de la línea
  }
app-marking-column = En la columna { $number }
app-marking-messages = Líneas leídas como mensajes y no como nombres: { $lines }.
app-marking-quoted = Líneas que citan un correo anterior y no se corrigieron: { $lines }.

## Marking: the table

app-marks = Resultados
app-marks-line = Línea
app-marks-description = Descripción
app-marks-verdict = Resultado
app-marks-hints = Pistas usadas
app-marks-hidden = Solución oculta
app-marks-detail = Detalle
app-marks-no-name = (sin nombre)
app-marks-other-name = { $from ->
   *[link] Nombre en el enlace: { $name }
    [paste] Pegado junto al enlace: { $name }
  }
app-marks-other-name-heading = Otro nombre
app-marks-open = Abre este trabajo en una pestaña nueva
app-marks-puzzle = Problema { $number }
app-marks-puzzle-not-set = Problema { $number }: no es el que asignaste
app-marks-puzzle-unusual = Problema { $number }: no es el que entregó la mayoría
app-marks-on-other = { $verdict }, pero es otro problema
app-marks-not-hidden = la solución no estaba oculta
app-marks-waiting = Corrigiendo…
app-marks-not-marked = Sin corregir
app-marks-line-not-marked = Línea { $line }: sin corregir.
app-marks-no-link = No hay ningún enlace en esta línea.
app-marks-no-puzzle = Este enlace no contiene ningún problema: falta la parte que sigue al #. Vuelve a pedir el enlace completo.
app-marks-failed = No se pudo abrir este enlace. Puede que sea demasiado grande para este navegador.
app-marks-chain = Toda la mano está en una cadena, con el mínimo de fichas extra.
app-marks-no-chain = Vio que no se puede formar ninguna cadena.
app-marks-split = Cada persona tiene su viaje y nadie viaja con sus colegas.
app-marks-no-split = Encontró un ciclo impar, así que no hay reparto.
app-marks-tiling = El tablero está cubierto y las piezas no se superponen.
app-marks-no-tiling = Vio que este tablero no se puede cubrir.
app-marks-predicted = { $method ->
   *[usual] { $puzzle }; predecir los pasos
    [greedy] { $puzzle }; predecir el método voraz
    [backtracking] { $puzzle }; predecir la vuelta atrás
    [propagation] { $puzzle }; predecir la propagación
    [dfs] { $puzzle }; predecir la búsqueda en profundidad
    [levels] { $puzzle }; predecir nivel por nivel
    [induction] { $puzzle }; predecir la inducción
  }
app-marks-score = { $score } de { $total } bien
app-marks-answers = { $left ->
    [0] { $wrong } mal.
   *[other] { $wrong } mal, { $left } sin responder.
  }
app-marks-restarted = Empezó de nuevo en un navegador que tenía respuestas anteriores. Puede ser un equipo compartido.
app-marks-mean = { $mean }% de aciertos en promedio
app-marks-score-heading = Aciertos
app-marks-questions = Preguntas
app-marks-false-claims = { $count ->
    [one] Dijo una vez que era imposible, y no lo es.
   *[other] Dijo { $count } veces que era imposible, y no lo es.
  }

## Marking: the totals

app-marks-marked = { $count ->
    [one] 1 enlace corregido: { $totals }
   *[other] { $count } enlaces corregidos: { $totals }
  }
app-marks-total = { $verdict ->
    [correct] { $count } bien
    [not-fewest] { $count } por encima del mínimo
   *[incomplete] { $count } sin terminar
    [wrong] { $count } mal
  }
app-marks-puzzles = { $count } problemas distintos
app-marks-others = { $count } de otro problema
app-marks-unmarked = { $count ->
    [one] 1 línea sin corregir
   *[other] { $count } líneas sin corregir
  }
