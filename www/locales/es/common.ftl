# Spanish, model-translated from ../en. It is international Spanish with "tú", for a learner of 14.
# A person's gender is unknown, so no adjective or participle agrees with a name.
#
# The page   puzzle: problema · playground: laboratorio · homework: tarea · hand in: entregar · marking: corregir
#            worksheet: hoja de ejercicios · move: jugada · hint: pista · picture: dibujo · run: ejecución
# Graphs     vertex: vértice · edge: arista · degree: grado · loop: lazo · walk: recorrido · path: camino
#            connected component: componente conexa · two-colouring: 2-coloración · queue: cola · stack: pila
# Dominoes   domino: ficha · set: juego · hand: mano · chain: cadena · row: fila · ring: anillo · end: extremo
#            extra: extra · spare: libre · borrow: tomar prestada · detour: desvío
# Trips      trip: viaje · co-worker: colega · companion: acompañante · pair: pareja · roster: lista · split: reparto
#            clash: conflicto · seat: plaza · pin: plaza fija · greedy: voraz · backtracking: vuelta atrás
# Trominoes  tile: pieza · square: casilla · hole: hueco · tiling: recubrimiento · strip: franja · core: núcleo

## Joining and quoting

two-sentences = { $first } { $second }
list-more = { $count } más
quoted = «{ $text }»
quoted-start = «{ $text }…»
error-at = Línea { $line }, columna { $column }: { $error }
error-in = En { $name }: { $error }
error-in-answer = No se puede leer la respuesta. { $error }

## A wrong argument or attribute

must-be-whole = { $name } debe ser un número entero, 0 o mayor.
must-be-integer = { $name } debe ser un número entero.
must-be-safe-integer = { $name } debe ser un número entero menor que 2^53.
must-be-smaller = { $name } debe ser un número mucho menor.
must-be-boolean = { $name } debe ser true o false.
must-be-text = { $name } debe ser un texto.
must-be-array = { $name } debe ser un array.
must-be-object = { $name } debe ser un objeto simple.
must-be-function = { $name } debe ser una función.
must-be-signal = { $name } debe ser un AbortSignal.
must-be-duration = { $name } debe ser un número de milisegundos, 0 o mayor.
must-be-one-of = { $name } debe ser { $choices }.
must-be-property = { $name } debe tener el mismo tipo que la propiedad del elemento que lleva ese nombre.
must-be-grade = grade debe ser 1, 2 o 3.
must-be-items = highlight debe ser un array de objetos, como { "[{\"value\": 6}]" }, { "[{\"person\": \"Ana\"}]" } o { "[{\"square\": [0, 1]}]" }.
found-value = Es { $value }.
found-text = Es el texto { $text }.
found-array = Es un array de longitud { $length }.
found-type = Su tipo es { $class }.
found-empty = No contiene nada.
found-nothing = Falta ese valor.
found-unreadable = No se puede leer.
unknown-key = { $key } no es una clave conocida de { $name }. Las claves son { $known }.
unknown-setting = { $name } no es una opción de este problema.

## Limits

argument-too-large = { $name } debe ser como máximo { $limit }. Es { $value }.
array-too-long = La longitud de { $name } es { $value }, pero el límite es { $limit }.
text-too-long = El texto es demasiado largo ({ $value } bytes). Acórtalo a { $limit } como máximo.
brackets-too-deep = Hay { $value } paréntesis, unos dentro de otros. Usa como máximo { $limit }.
figure-too-large = La figura tiene { $value } formas, y solo se pueden guardar { $limit }. Acerca la vista o elige un problema más pequeño.

## Loading, and links

not-ready = Los algoritmos aún no se han cargado. Llama primero a `await init()`.
fetch-failed = No se pudo descargar { $url } (código { $status }).
state-too-long = El enlace de este problema es demasiado largo ({ $value } bytes). Usa uno de { $limit } como máximo.
state-unknown = Esto no es un problema de Triptych. El problema va después del # de un enlace y empieza con algo como «1.dominoes.». Vuelve a copiarlo.
state-damaged = El enlace de este problema está dañado: le falta una parte o se ha modificado. Vuelve a copiarlo entero.
state-other-puzzle = Este estado es de otro problema. Usa el elemento y el script de ese problema.
state-newer = El enlace de este problema se creó con una versión más reciente de Triptych. Ábrelo donde se creó o actualiza Triptych.

## Figures

highlighted = { $whole ->
    [true] Se resalta: { $names }.
   *[false] Se resalta: { $names }
  }

## Someone's own answer

answer-headline = { $verdict ->
    [correct] Esta respuesta es correcta
    [not-fewest] Esta respuesta no es la mejor
    [incomplete] Esta respuesta está incompleta
   *[wrong] Esta respuesta es incorrecta
  }
answer-name-fault = { $name }, aquí está el error

## Playing

illegal-move = moves[{ $index }] no es una jugada válida en ese momento de la partida.
unknown-move = Esa jugada no existe en este problema.
too-many-moves = Una partida puede tener como máximo { $limit } jugadas. Deshaz algunas o reinicia.
already-solved = Ya has demostrado que es posible.
undone = Jugada deshecha: { $description }
restarted = Has vuelto al principio. Con «Rehacer» recuperas tus jugadas.
went-back = { $moves ->
    [0] Has vuelto al principio.
   *[other] Has vuelto a la jugada { $moves }.
  }
hint-finished = El problema está resuelto, así que no necesitas pistas.
hint-unknown = A la búsqueda se le acabó el tiempo, así que no se sabe si puedes terminar desde aquí.
hint-unavailable = Este problema se asignó sin su solución, así que no tiene pistas.
hint-mistake-at = El error fue la jugada { $number }: { $description }
hint-mistake-by = El error fue la jugada { $number }, o quizá una anterior. Jugada { $number }: { $description }

## Predicting the steps

ask-check = Comprobar ({ $count })
ask-selected = En tu selección: { $name }
ask-right = Correcto.
ask-wrong = No es correcto.
ask-taken = Hay más de una respuesta correcta. El método elige: { $taken }.
ask-verdict = { $finished ->
    [true] Todas las preguntas están respondidas. Aciertos: { $score } de { $asked }.
   *[false] Quedan preguntas por responder. Aciertos hasta ahora: { $score } de { $asked }.
  }
