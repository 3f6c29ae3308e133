## Nouns that the sentences share

trominoes-size = { $rows } × { $cols }
trominoes-tile-squares = { $a }, { $b } y { $c }
trominoes-tiles = { $tiles ->
    [one] 1 pieza
   *[other] { $tiles } piezas
  }
trominoes-squares = { $squares ->
    [one] 1 casilla
   *[other] { $squares } casillas
  }
trominoes-strips = { $strips ->
    [one] 1 franja
   *[other] { $strips } franjas
  }
# It follows a masculine noun, such as "cuadrante".
trominoes-corner = { $corner ->
   *[top-left] superior izquierdo
    [top-right] superior derecho
    [bottom-left] inferior izquierdo
    [bottom-right] inferior derecho
  }

## Boards that break a rule or a limit

trominoes-no-squares = Un tablero de { $size } no tiene casillas. Ponle al menos una fila y una columna.
trominoes-bad-rows = El número de filas debe ser un número entero de 1 a { $limit }.
trominoes-bad-columns = El número de columnas debe ser un número entero de 1 a { $limit }.
trominoes-bad-order = En un tablero de 2ⁿ × 2ⁿ, n debe ser un número entero de 0 a { $limit }.
trominoes-bad-hole = El hueco debe ser una fila y una columna, como «3,4», o «none» si no hay hueco.
trominoes-hole-off-board = El hueco { $square } está fuera del tablero. Indica una fila de 0 a { $row } y una columna de 0 a { $col }.
trominoes-square-off-board = La casilla { $square } está fuera del tablero. Indica una fila de 0 a { $row } y una columna de 0 a { $col }.
trominoes-side-too-long = Un lado de { $value } casillas es demasiado largo. Usa como máximo { $limit } filas y columnas.
trominoes-order-too-large = Un tablero de 2ⁿ × 2ⁿ con n = { $value } es demasiado grande. Elige un valor de n no mayor que { $limit }.
trominoes-too-many-squares = El tablero tiene { $value } casillas. Elige uno que tenga como máximo { $limit }.
trominoes-only-powers-larger = Solo puede ser más grande un tablero de 2ⁿ × 2ⁿ con un hueco.
trominoes-too-wide-to-count = El lado corto del tablero mide { $value } casillas. Para contar los recubrimientos, usa como máximo { $limit }.
trominoes-too-long-to-count = El lado largo del tablero mide { $value } casillas. Para contar los recubrimientos, usa como máximo { $limit }.
trominoes-side-too-long-to-play = { $name ->
   *[rows] Un tablero de { $value } filas es demasiado grande para cubrirlo a mano. Elige como máximo { $limit } filas.
    [cols] Un tablero de { $value } columnas es demasiado grande para cubrirlo a mano. Elige como máximo { $limit } columnas.
  }
trominoes-too-large-to-play = Un tablero de { $size } es demasiado grande para cubrirlo a mano. Elige uno de { $largest } como máximo, es decir, n = { $order }.
trominoes-none-of-size = Ningún tablero de { $size } se puede cubrir, ni entero ni con un hueco. Cambia el tamaño o pide uno que no se pueda cubrir.
trominoes-none-so-narrow = Ningún tablero de una casilla de ancho se puede cubrir, ni entero ni con un hueco. Cambia el tamaño o pide uno que no se pueda cubrir.
trominoes-tile-does-not-fit = La pieza { $number } no cabe. Muévela a tres casillas vacías.
trominoes-move-or-remove = Muévela o quítala.
trominoes-must-be-square = { $name } debe ser [fila, columna].
trominoes-must-be-tile = { $name } debe tener tres casillas, como [[0, 0], [0, 1], [1, 0]].
trominoes-must-be-answer = placed debe ser un texto, filas de etiquetas, una lista de piezas o un recubrimiento.
trominoes-must-be-cells = placed.cells debe ser un Uint32Array con un número por casilla.
trominoes-must-be-label = { $name } debe ser un número o un texto.
trominoes-no-grid = Aquí no hay ninguna cuadrícula. Escribe cada fila en su propia línea, con una etiqueta por casilla.
trominoes-uneven-row = La longitud de esta fila es { $count }, pero la de otras filas es { $usual }. Pon una etiqueta en cada casilla y separa las etiquetas con espacios.
trominoes-grid-cut-short = «...» sustituye a etiquetas que no se imprimieron. Imprime toda la cuadrícula, fila por fila.
trominoes-far-off-board = { $name } está muy lejos del tablero. Las filas y las columnas se cuentan desde 0.

## The answer

trominoes-headline-impossible = No se puede cubrir
trominoes-headline = { $tiles ->
    [0] No hace falta ninguna pieza
   *[other] Cubierto con { trominoes-tiles }
  }
trominoes-by-recursion = { $order ->
    [0] El tablero tiene una sola casilla, y esa casilla es el hueco.
    [1] Esté donde esté el hueco de un tablero de 2 × 2, las otras tres casillas forman una L.
   *[other] Divide y vencerás: una pieza en el centro cubre una casilla de cada cuadrante que no tiene hueco. Quedan cuatro tableros de { $half }, y a cada uno le falta una casilla. Cúbrelos de la misma manera.
  }
trominoes-by-search = Este tablero es demasiado pequeño para recortar una franja de bloques de 2 × 3, así que el recubrimiento se encontró con una búsqueda.
trominoes-by-strips = Dos piezas forman un bloque de 2 × 3. Estos bloques llenan el tablero en { trominoes-strips }.
trominoes-by-strips-and-core = Dos piezas forman un bloque de 2 × 3. Estos bloques llenan { trominoes-strips }. El núcleo de { $size } que quedaba se cubrió con una búsqueda.
trominoes-only-tiling = Este es su único recubrimiento.
trominoes-tilings = Tiene { $count } recubrimientos en total.

## Why a board has no tiling

trominoes-reason-area = Cada pieza cubre 3 casillas. Hay que cubrir { trominoes-squares }, y ese número no es múltiplo de 3: el resto es { $remainder }.
trominoes-reason-width-one = El tablero tiene una sola casilla de ancho, pero una L mide dos casillas de ancho y dos de alto.
trominoes-reason-width-two = { $end ->
   *[left] En un tablero de dos casillas de ancho, las piezas tienen que formar bloques de 2 × 3, empezando por la izquierda.
    [top] En un tablero de dos casillas de ancho, las piezas tienen que formar bloques de 2 × 3, empezando por arriba.
  }
trominoes-reason-blocked = { $blocks ->
    [0] El primer bloque empezaría con la zona de 2 × 2 que está en { $square }.
    [one] Después de 1 bloque viene la zona de 2 × 2 que está en { $square }.
   *[other] Después de { $blocks } bloques viene la zona de 2 × 2 que está en { $square }.
  } Una pieza cubre tres de sus casillas. El hueco impide colocar la única pieza que podría cubrir la cuarta.
trominoes-reason-marks = Marca cada casilla que tenga fila par y columna par, contando desde 0. Ninguna pieza puede cubrir dos marcas. Por eso las { $marks } marcas necesitan { $marks } piezas, pero en el tablero solo hay lugar para { $tiles }.
trominoes-reason-hole-on-mark = El hueco tendría que estar en una marca.
trominoes-reason-corner = La casilla { $square } está entre el hueco y el borde, así que solo hay dos maneras de cubrirla. Una no deja lugar para cubrir la esquina { $first }. La otra no deja lugar para cubrir la esquina { $second }.

## Watch mode

trominoes-method-calls = Llamada por llamada
trominoes-method-levels = Nivel por nivel
trominoes-method-induction = Por inducción
trominoes-pseudocode-calls =
    cubrir(tablero, hueco):
      si el tablero es de 2 × 2:
        colocar una pieza; volver
      dividirlo en cuatro cuadrantes
      colocar una pieza en el centro
      para cada cuadrante C:
        cubrir(C, el hueco de C)
    el tablero está cubierto
trominoes-pseudocode-levels =
    empezar con el tablero entero
    mientras sean mayores que 2 × 2:
      colocar una pieza en cada centro
      dividir cada tablero en cuatro
    colocar una pieza en cada 2 × 2
    el tablero está cubierto
trominoes-pseudocode-induction =
    teorema: 2ⁿ con un hueco se cubre
    caso base: una pieza cubre 2 × 2
    paso inductivo: dividir en cuatro
      colocar una pieza en el centro
      cada cuadrante ya tiene un hueco
    por tanto, vale para todo n
trominoes-pseudocode-strips =
    revisar el área y la forma
    si es imposible: explicar; parar
    mientras haya franja que cortar:
      llenarla con bloques de 2 × 3
    buscar cómo cubrir el núcleo
    colocar las piezas encontradas
    el tablero está cubierto
trominoes-phase-plan = El plan
trominoes-phase-quadrant = Cuadrante { trominoes-corner }
trominoes-phase-centre = La pieza central
trominoes-phase-base-case = El caso base
trominoes-phase-split = El paso inductivo
trominoes-phase-smaller-boards = Cuatro tableros menores
trominoes-phase-strips = Recortar franjas
trominoes-phase-core = Cubrir el núcleo
trominoes-phase-answer = El resultado
trominoes-step-board = El tablero de { $size } no tiene hueco, y hay que cubrir { trominoes-squares }.
trominoes-step-board-with-hole = El tablero de { $size } tiene un hueco en { $hole }, y hay que cubrir { trominoes-squares }.
trominoes-step-claim = Vamos a demostrar por inducción que todo tablero de 2ⁿ × 2ⁿ con un hueco se puede cubrir. Aquí n es { $order }.
trominoes-step-plan = El plan es usar «divide y vencerás»: partir el tablero en tableros más pequeños del mismo tipo.
trominoes-step-plan-strips = «Divide y vencerás» requiere un tablero de 2ⁿ × 2ⁿ con un hueco, así que usamos otro plan. Llena franjas junto a los bordes y luego busca cómo cubrir el pequeño núcleo que queda.
trominoes-step-plan-check = «Divide y vencerás» requiere un tablero de 2ⁿ × 2ⁿ con un hueco. Primero comprueba si este tablero se puede cubrir.
trominoes-step-smallest-call = { $real ->
   *[true] El tablero de 2 × 2 que empieza en { $origin } tiene su hueco en { $hole }. La pieza { $number } cubre las otras tres casillas.
    [false] En el tablero de 2 × 2 que empieza en { $origin }, la casilla cubierta { $hole } hace de hueco. La pieza { $number } cubre las otras tres casillas.
  }
trominoes-step-call = { $real ->
   *[true] El tablero de { $size } que empieza en { $origin } tiene su hueco en { $hole }, en el cuadrante { trominoes-corner }.
    [false] En el tablero de { $size } que empieza en { $origin }, la casilla cubierta { $hole } hace de hueco. Está en el cuadrante { trominoes-corner }.
  } La pieza { $number } cubre las casillas { $tile }, que pasan a ser los huecos de los otros tres cuadrantes.
trominoes-step-only-level = Una pieza cubre las tres casillas que rodean el hueco.
trominoes-step-first-level = Coloca una pieza en el centro. Quedan cuatro tableros de { $half }, y a cada uno le falta una casilla.
trominoes-step-level = Coloca una pieza en el centro de cada uno de los { $boards } tableros de { $size }. Quedan { $smaller } tableros de { $half }, y a cada uno le falta una casilla.
trominoes-step-last-level = A cada uno de los { $boards } tableros de 2 × 2 le quedan tres casillas, así que una pieza lo completa.
trominoes-step-base-case = Caso base: esté donde esté el hueco de un tablero de 2 × 2, las otras tres casillas forman una L. Aquí son { $tile }.
trominoes-step-split = Paso inductivo: supón que todo tablero de { $half } con un hueco se puede cubrir. Divide el tablero de { $size } en cuatro de ese tamaño. Solo el { trominoes-corner } tiene un hueco.
trominoes-step-centre-tile = Coloca una pieza en { $tile }. Cubre una casilla de cada cuadrante que no tiene hueco.
trominoes-step-smaller-boards = Ahora cada cuadrante es un tablero de { $half } al que le falta una casilla. Hemos supuesto que esos tableros se pueden cubrir: es la hipótesis de inducción.
trominoes-step-strip = { $blocks ->
    [one] Dos piezas forman un bloque de 2 × 3. Llena con 1 bloque la franja de { $size } que empieza en { $origin }.
   *[other] Dos piezas forman un bloque de 2 × 3. Llena con { $blocks } bloques la franja de { $size } que empieza en { $origin }.
  }
trominoes-step-core = Queda el núcleo de { $size } que empieza en { $origin }. Recortar otra franja dejaría un tablero imposible de cubrir. Pero el núcleo es pequeño, así que una búsqueda encuentra cómo cubrirlo con { trominoes-tiles }.
trominoes-step-core-tile = Coloca la pieza { $number } en { $tile }.
trominoes-step-proved = Por tanto, el tablero de { $size } se puede cubrir, con { trominoes-tiles }. El mismo paso lleva de 2 × 2 a 4 × 4, y de cada tamaño al siguiente. Por inducción, el teorema es cierto para todo n.
trominoes-step-done = { $tiles ->
    [0] Solo está el hueco, así que no hace falta ninguna pieza.
   *[other] El tablero de { $size } queda cubierto con { trominoes-tiles }.
  }
trominoes-step-impossible = No se puede cubrir.
trominoes-data-placed = Piezas colocadas
trominoes-data-progress = { $placed } de { $total }
trominoes-data-stack = Pila de llamadas, desde la cima
trominoes-data-call = { $size } en { $origin }

## Moves

trominoes-task = { $hole ->
   *[true] Cubre con piezas en L todas las casillas salvo el hueco, o di que es imposible.
    [false] Cubre todas las casillas con piezas en L, o di que es imposible.
  }
trominoes-hole-moved = Ahora el hueco está en { $hole }.
trominoes-placed = Colocaste una pieza en { $tile }.
trominoes-turned = Giraste una pieza, que ahora está en { $tile }.
trominoes-removed = Quitaste la pieza de { $tile }.
trominoes-claimed = Dijiste que no se puede cubrir.
trominoes-cursor-moved = { $covered ->
   *[false] El cursor está en { $square }. Vuelve a tocar ahí o pulsa «{ trominoes-place }».
    [true] El cursor está en { $square }. Vuelve a tocar ahí o pulsa «{ trominoes-remove }».
  }
trominoes-next-tile = { $corner ->
   *[top-left] Los brazos de la próxima pieza apuntan hacia arriba y a la izquierda.
    [top-right] Los brazos de la próxima pieza apuntan hacia arriba y a la derecha.
    [bottom-left] Los brazos de la próxima pieza apuntan hacia abajo y a la izquierda.
    [bottom-right] Los brazos de la próxima pieza apuntan hacia abajo y a la derecha.
  }
trominoes-no-tile = No hay ninguna pieza en { $square }. Elige una casilla cubierta.
trominoes-no-room-to-turn = Esa pieza no tiene lugar para girar: chocaría con otra pieza, con el hueco o con el borde.
trominoes-already-claimed = Ya dijiste que no se puede cubrir. Pulsa «Deshacer» si cambias de opinión.
trominoes-would-stick-out = Toda la pieza debe quedar dentro del tablero, pero esta se saldría.
trominoes-would-cover-hole = El hueco debe quedar vacío, pero esta pieza lo cubriría en { $square }.
trominoes-would-overlap = Las piezas no deben superponerse, y la casilla { $square } ya está cubierta.

## Verdicts

trominoes-correct = Correcto: el tablero está cubierto con { trominoes-tiles }, sin superposiciones.
trominoes-incomplete = Por ahora se cumplen las reglas. Falta cubrir { trominoes-squares }.
trominoes-true-claim = Correcto: este tablero no se puede cubrir.
trominoes-false-claim = No es correcto: este tablero sí se puede cubrir. Pulsa «Deshacer» o sigue colocando piezas.
trominoes-has-tiling = La respuesta dice que no hay ningún recubrimiento, pero sí lo hay.
trominoes-grid-wrong-size = La cuadrícula es de { $found }, pero el tablero es de { $size }.
trominoes-grid-on-hole = La pieza { $label } cubre el hueco de { $square }, que debe quedar vacío.
trominoes-grid-own-hole = La cuadrícula tiene su hueco en { $square }.
trominoes-grid-not-an-l = { $count ->
    [one] La casilla { $label } de { $square } no tiene ninguna vecina con la misma etiqueta. Una pieza tiene tres casillas en forma de L.
    [3] Las tres casillas { $label } que empiezan en { $square } están en línea recta. Una pieza tiene tres casillas en forma de L.
   *[other] La zona { $label } que empieza en { $square } tiene { $count } casillas. Una pieza tiene tres casillas en forma de L.
  }
trominoes-fault-off-board = La pieza { $number } cubre la casilla { $square }, que está fuera del tablero de { $size }.
trominoes-fault-not-an-l = La pieza { $number } no es una L: debe ocupar tres casillas de un mismo bloque de 2 × 2.
trominoes-fault-on-hole = La pieza { $number } cubre el hueco de { $square }, que debe quedar vacío.
trominoes-fault-overlap = La pieza { $number } se superpone a la pieza { $other } en { $square }.

## Hints: where to look, why, and the move

trominoes-hint-look = Aún puedes terminar desde aquí. Fíjate en la casilla { $square }.
trominoes-hint-forced = Solo hay una manera de cubrir la casilla { $square }, así que tienes que usarla.
trominoes-hint-fewest-choices = Solo hay { $count } maneras de cubrir la casilla { $square }. Ninguna otra tiene menos opciones, así que cúbrela antes de que quede encerrada.
trominoes-hint-some-fail = Solo hay { $count } maneras de cubrir la casilla { $square }, y con { $bad } de ellas quedaría un espacio imposible de llenar.
trominoes-hint-move = Coloca una pieza en { $tile }.
trominoes-hint-area = Cuenta las casillas que hay que cubrir.
trominoes-hint-width-one = Fíjate en el ancho del tablero.
trominoes-hint-width-two = Empieza por el extremo del tablero y avanza hacia las casillas con punto.
trominoes-hint-marks = Fíjate en las casillas con punto. ¿Cuántas puede cubrir una sola pieza?
trominoes-hint-corner = Fíjate en la casilla que está entre el hueco y el borde, y en las esquinas.
trominoes-hint-claim = Di que es imposible: el tablero no se puede cubrir.
trominoes-hint-possible = Este tablero sí se puede cubrir.
trominoes-dead-shut-in = La casilla { $square } está encerrada: ahí no cabe ninguna pieza.
trominoes-dead-region = La zona vacía que contiene a { $square } tiene { trominoes-squares }. Ese número no es múltiplo de 3, así que no se puede llenar con piezas.
trominoes-dead-search = Una búsqueda completa muestra que ya no se pueden cubrir todas las casillas vacías.

## The key, and labels in the picture

trominoes-key-smallest = piezas de los 2 × 2
trominoes-key-centres = piezas centrales
trominoes-key-neighbours = piezas vecinas, colores distintos
trominoes-key-allowed = sombreado: aquí puede ir el hueco
trominoes-key-none-allowed = Un tablero de este tamaño no se puede cubrir, esté donde esté el hueco.
trominoes-key-depth = { $depth ->
    [0] profundidad 0
   *[other] { $depth }
  }
trominoes-key-repeats = { $label }, { $later }…
trominoes-key-orientation = vacío { trominoes-corner }
trominoes-strip = franja de { $size }
trominoes-core = núcleo de { $size }
trominoes-large-ls = Cada L tiene { trominoes-tiles }
trominoes-zoom-for-squares = Amplía para ver las casillas
trominoes-zoom-for-numbers = Amplía para ver los números

## For screen readers

trominoes-describe-board = Un tablero de { $size } sin hueco.
trominoes-describe-board-with-hole = Un tablero de { $size } con un hueco en { $hole }.
trominoes-describe-covered = Está cubierto con { trominoes-tiles }.
trominoes-describe-progress = Tiene { trominoes-tiles }.
trominoes-item-area = { $single ->
    [true] la casilla { $from }
   *[false] las casillas de { $from } a { $to }
  }
trominoes-item-tile = la pieza { $number } en { trominoes-tile-squares }
trominoes-name-covered = Fila { $row }, columna { $col }: pieza { $number }
trominoes-name-labelled = Fila { $row }, columna { $col }: { $label }
trominoes-name-empty = Fila { $row }, columna { $col }: vacía
trominoes-name-hole = Fila { $row }, columna { $col }: el hueco
trominoes-name-marked = { $name }, con marca
trominoes-name-allowed = { $name }, aquí puede ir el hueco
trominoes-name-with-next-tile = { $name }. { trominoes-next-tile }

## Controls

trominoes-order = n (lado 2ⁿ)
trominoes-rows = Filas
trominoes-columns = Columnas
trominoes-hole = Hueco (fila, columna)
trominoes-hole-none = no hay
trominoes-no-hole = Sin hueco
trominoes-numbering = Las filas y las columnas se cuentan desde 0, arriba a la izquierda.
trominoes-click-for-hole = Pulsa una casilla para mover el hueco.
trominoes-numbers = Numerar las piezas
trominoes-more-options = Colores y más
trominoes-palette = Colores
trominoes-palette-three = Vecinas distintas
trominoes-palette-depth = Por profundidad o franja
trominoes-palette-orientation = Por orientación
trominoes-show-allowed = Sombrear dónde puede ir el hueco
trominoes-key = Leyenda
trominoes-copy = Copiar los números
trominoes-copy-limit = Puedes copiar un tablero de hasta { $limit } casillas.
trominoes-count = Contar recubrimientos
trominoes-counting = Contando recubrimientos
trominoes-cancel = Cancelar
trominoes-go-to-hole = Ir al hueco
trominoes-go-to-hole-short = Hueco
trominoes-method = Método
trominoes-how-to-play = Toca una casilla para colocar una pieza. Toca cerca de una esquina para orientarla hacia allí. Toca una pieza para quitarla.
trominoes-play-keys = Teclas: Enter coloca, R gira, Supr quita.
trominoes-place = Colocar
trominoes-turn = Girar
trominoes-remove = Quitar

## Predicting the steps

# It has no article, so that a sentence can put "el" or "del" before it.
trominoes-ask-board = tablero de { $size } que empieza en { $origin }
trominoes-ask-tile = { $side ->
    [2] ¿Dónde va la pieza del { $board }?
   *[other] ¿Dónde va la pieza central del { $board }?
  } Selecciona sus tres casillas.
trominoes-ask-tile-why = La casilla que falta, { $hole }, está en el cuadrante { trominoes-corner }. Por eso la pieza va donde se juntan los cuadrantes, sobre una casilla de cada uno de los otros tres: { $tile }.
trominoes-ask-next = ¿Qué tablero más pequeño se puede cubrir ahora? Selecciona cualquiera de sus casillas.
trominoes-ask-next-why = Una llamada cubre sus cuatro cuadrantes antes de terminar. Por eso ahora toca un cuadrante pendiente del { $parent }, como el { $board }.
