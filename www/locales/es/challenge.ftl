## The tasks

challenge-dominoes-title = ¿Cuál es el mínimo de fichas extra para colocar la mano en una fila?
challenge-dominoes-task =
    Escribe `solve(dominoes)`. Recibe una lista de 1 a 28 fichas distintas. Cada ficha es un par de números de 0 a 6.
    Los extremos que se tocan deben coincidir, y puedes girar las fichas. Las fichas extra salen del resto del mismo juego, que tiene cada ficha una sola vez.
    Devuelve el número mínimo de fichas extra que hacen falta.
challenge-trips-title = ¿Se puede repartir a todos en dos viajes sin juntar a dos colegas?
challenge-trips-task =
    Escribe `solve(people, pairs)`. Las personas están numeradas de 1 a `people`, que es 500 como máximo. Cada pareja de `pairs` está formada por dos colegas. Puede haber personas que no estén en ninguna pareja.
    Devuelve dos listas de personas, una por viaje. Vale cualquier reparto que separe todas las parejas. Si no existe ninguno, devuelve { $language ->
        [python] `None`
       *[javascript] `null`
    }.
challenge-trominoes-title = Cubre el tablero con piezas en L, salvo un hueco.
challenge-trominoes-task =
    Escribe `solve(n, row, col)`. El tablero tiene 2ⁿ × 2ⁿ casillas, y `n` va de 1 a 6. El hueco está en la fila `row` y la columna `col`, contadas desde 0, arriba a la izquierda.
    Devuelve el tablero como una lista de filas. Pon la misma etiqueta, por ejemplo un número, en las tres casillas de cada pieza. Cada pieza debe tener una etiqueta propia, y el hueco también. Vale cualquier recubrimiento.
challenge-example = Por ejemplo, `{ $call }` puede devolver `{ $output }`.
challenge-starter-comment = Escribe tu código aquí.

## The model solutions

challenge-solution = Una solución de ejemplo
challenge-solution-code = El código de la solución de ejemplo
challenge-dominoes-idea =
    Cada valor es un vértice y cada ficha es una arista. La respuesta es la mayor de dos cotas inferiores.
    Primero, cuenta cuántas filas separadas necesita la mano: una por cada dos vértices de grado impar, y una por cada componente conexa que no tenga ninguno. Cada ficha extra une como máximo dos filas.
    Segundo, las fichas extra deben emparejar los vértices de grado impar, salvo los dos extremos de la fila. Cada pareja cuesta la longitud de su camino más corto por fichas que no están en la mano.
challenge-trips-idea =
    Usa la búsqueda en anchura. Pon a una persona en el primer viaje, a sus colegas en el segundo, y así sucesivamente. Vuelve a empezar desde cada persona a la que no hayas llegado.
    Si a dos colegas les toca el mismo viaje, están en un ciclo de longitud impar y no hay reparto.
challenge-trominoes-idea =
    Usa divide y vencerás. Divide el tablero en cuatro cuadrantes. Coloca una pieza en el centro, sobre los tres cuadrantes que no tienen hueco.
    Ahora cada cuadrante tiene una casilla que no hay que cubrir, así que es un tablero más pequeño del mismo tipo.

## The editor

challenge-language = Lenguaje de programación
challenge-editor = { $language ->
    [python] Tu código en Python
   *[javascript] Tu código en JavaScript
  }
challenge-keys = Control+Enter ejecuta. Para salir del editor, pulsa Escape y luego Tab.
challenge-control-character = Carácter de control
challenge-selection-deleted = Selección eliminada
challenge-run = Ejecutar
challenge-stop = Detener
challenge-save = Guardar archivo
challenge-restart = Empezar de nuevo

## Keeping the code

challenge-not-stored = Este navegador no guardó tu código, así que se perderá cuando salgas de la página. Guárdalo en un archivo.
challenge-changed = { $cause ->
   *[restart] Has empezado de nuevo. Tu código anterior se conserva.
    [page] La página puso otro código en el editor. El tuyo se conserva.
    [restore] Esta es una versión anterior. El código que había se conserva.
    [other-tab] Este código se cambió en otra pestaña, y esta es la versión más reciente.
    [conflict] Otra pestaña había guardado un código distinto, que se conserva.
  }
challenge-undo = { $cause ->
   *[restart] Deshacer
    [page] Volver a mi código
    [other-tab] Volver al código de esta pestaña
    [conflict] Usar el código de la otra pestaña
  }
challenge-own-code = Este es tu código guardado, no el que venía con la página.
challenge-use-given = Usar el código de la página
challenge-dismiss = Cerrar
challenge-earlier = Versiones anteriores de tu código ({ $count })
challenge-version = Versión { $number }
challenge-restore = Recuperar la versión { $number }

## Running

challenge-downloading = Descargando Python…
challenge-starting = Iniciando Python…
challenge-testing = Probando…
challenge-shrinking = Buscando una entrada más pequeña…
challenge-stopped = Se detuvo.
challenge-timed-out = El programa no terminó en { $seconds ->
    [one] 1 segundo
   *[other] { $seconds } segundos
  }. Quizá haya un bucle infinito.
challenge-no-function = El programa no tiene ninguna función llamada solve.
challenge-no-input = La entrada está en los argumentos de solve. No hay nada que leer del teclado.

## The result

challenge-result = Resultado
challenge-before-run = «Ejecutar» prueba tu función con varios cientos de entradas. Si falla, verás una entrada pequeña que muestra el error.
challenge-verdict = { $verdict ->
   *[passed] Correcto
    [wrong] Respuesta incorrecta
    [crashed] Error de ejecución
    [timed-out] Demasiado lento
  }
challenge-stale = Has cambiado el código después de esta ejecución.
challenge-line = Ir a la línea { $line }
challenge-input = Entrada
challenge-output = Devolvió
challenge-printed = Imprimió con esta entrada
challenge-printed-early = Imprimió
challenge-printed-cut = Solo se muestran los primeros { $count } caracteres.
challenge-right-picture = El dibujo muestra la respuesta correcta.
challenge-watch = Ver el método correcto con esta entrada
challenge-show-fault = Volver al error

## Why nothing can run

challenge-needs-embed = challenge.js necesita embed.js. Pon embed.js antes en la página.
challenge-no-sandbox = No se pudo iniciar el entorno aislado para tu código. Puede que lo impida la política de seguridad de contenido de esta página.
challenge-python-offline = Python no se puede cargar en esta copia de la página. Usa la página en un sitio web o elige JavaScript. Tu código en Python se conserva.
challenge-python-not-loaded = No se pudo descargar Python de { $folder }. Revisa tu conexión y vuelve a pulsar «Ejecutar», o elige JavaScript.
challenge-python-not-started = No se pudo iniciar Python en este navegador. Aún puedes usar JavaScript. ({ $cause })
challenge-no-wasm = No se pudo iniciar el corrector. Necesita WebAssembly. ({ $cause })
