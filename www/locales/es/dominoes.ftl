## Nouns that the sentences share

# The nouns differ in gender, so this entry and dominoes-trail include the article.
dominoes-shape = { $graph ->
   *[false] { $shape ->
     *[row] una fila
      [ring] un anillo
    }
    [true] { $shape ->
     *[row] un camino
      [ring] un circuito
    }
  }
dominoes-end = extremo que tiene un { $value }
dominoes-count = { $count ->
    [one] 1 ficha
   *[other] { $count } fichas
  }
dominoes-edge = { $from }–{ $to }
dominoes-piece = { $graph ->
   *[false] ficha
    [true] arista
  }
dominoes-trail = { $graph ->
   *[false] una cadena
    [true] un recorrido
  }
dominoes-pieces = { $graph ->
   *[false] { dominoes-count }
    [true] { $count ->
      [one] 1 arista
     *[other] { $count } aristas
    }
  }
dominoes-extras = { $graph ->
   *[false] { $extras ->
      [0] 0 fichas extra
      [one] 1 ficha extra
     *[other] { $extras } fichas extra
    }
    [true] { $extras ->
      [0] 0 aristas extra
      [one] 1 arista extra
     *[other] { $extras } aristas extra
    }
  }
dominoes-components = { $components ->
    [one] 1 componente conexa
   *[other] { $components } componentes conexas
  }

## Reading a hand

dominoes-how-to-write = Escribe cada ficha con dos números, como 3-6 o (3,6).
dominoes-none-here = Aquí no hay ninguna ficha.
dominoes-second-in-item = Aquí empieza una segunda ficha. Pon una sola ficha en cada elemento.
dominoes-only-half = { $text } es solo media ficha.
dominoes-mixed-constructors = { $name } aparece delante de unas fichas, pero no de otras.
dominoes-unclear-pair = No está claro qué número forma una ficha con { $text }.
dominoes-digits-together = { $text } puede ser un valor o una ficha entera. Pon un guion entre los dos valores de cada ficha, como en { $domino }.
dominoes-wrong-count = { $text } es media ficha o un total equivocado: la mano de abajo tiene { dominoes-count }. Corrígelo o quita la línea.
dominoes-second-label = Puede que esta etiqueta empiece una segunda mano. Escribe una sola mano, con una etiqueta delante como máximo.
dominoes-numbered-line = En una lista numerada, cada línea debe tener su número y una ficha.
dominoes-wrong-line-number = Esta línea lleva el número { $number }, pero debería llevar el { $expected }. Añade las fichas que falten o vuelve a numerar las líneas.
dominoes-never-opened = «{ $bracket }» cierra algo que no se abrió.
dominoes-wrong-bracket = Hay un «{ $bracket }» donde debería haber un «{ $expected }».
dominoes-never-closed = Falta cerrar este signo con «{ $expected }».
dominoes-bad-record = Un constructor o un registro debe contener los dos números de una ficha, y ninguno más.
dominoes-other-fields = Estos campos no tienen los mismos nombres que los de las fichas anteriores.
dominoes-negative = Un valor no puede ser negativo. Quita el signo menos.
dominoes-unknown-word = { $text } no es parte de una ficha.
dominoes-field-without-number = { $name } debería nombrar una mitad de una ficha, pero no le sigue ningún número.
dominoes-only-heading = { $text } no contiene ninguna ficha.
dominoes-only-label = No hay ninguna ficha después de esta etiqueta.

## Hands that break a rule or a limit

dominoes-outside-set = La ficha { $domino } no está en el juego de doble { $max }, cuyos valores van de 0 a { $max }.
dominoes-choose-larger-set = Cambia la ficha o elige un juego de doble { $needed } o mayor.
dominoes-no-larger-set = Cambia la ficha: el juego más grande es el de doble { $limit }.
dominoes-repeated = La ficha { $domino } está dos veces en la mano, en las posiciones { $first } y { $second }. Un juego tiene cada ficha una sola vez, aunque se gire. Quita una o elige «Sin límite».
dominoes-repeated-in-count = La ficha { $domino } está dos veces en la mano, pero solo se pueden contar las filas si todas las fichas son distintas. Quita una.
dominoes-set-too-large = Aquí no hay juego de doble { $value }. Elige como máximo el de doble { $limit }.
dominoes-too-many = La mano tiene { $value } fichas. Usa como máximo { $limit }.
dominoes-too-many-so-far = Aquí la mano llega a { $value } fichas. Usa como máximo { $limit }.
dominoes-too-many-to-count = La mano tiene { $value } fichas, demasiadas para contar sus filas. Usa como máximo { $limit }.
dominoes-too-many-to-play = Esta mano tiene { $count } fichas, demasiadas para jugar. Ve a «Resolver» o usa como máximo { $limit }.
dominoes-must-be-hand = bones debe ser un texto como "3-6 2-4" o un array de fichas.
dominoes-must-be-pair = Una ficha debe tener dos valores, como [3, 6].
dominoes-must-be-pips = Cada valor de una ficha debe ser un número entero entre 0 y el valor más alto del juego.
dominoes-must-be-names = value-names debe dar a cada valor un nombre de hasta { $limit } caracteres, como en { "{" }"0": "Isla"{ "}" }.

## Making a hand

dominoes-set-too-small = El juego de doble { $max } solo tiene { dominoes-count }. Pide menos o elige un juego más grande.
dominoes-too-many-extras = Ninguna mano de doble { $max } necesita más de { dominoes-extras }. Pide menos o elige un juego más grande.
dominoes-counting-always-enough = Con fichas sin límite, siempre basta con contar. Toma las fichas extra del juego.
dominoes-counting-needs-two = Si contar no basta, la mano necesita al menos 2 fichas extra. Pide más fichas extra.
dominoes-no-extras-allowed = Si no se permiten fichas extra, una mano no puede necesitarlas. Pide 0 fichas extra o no indiques cuántas.
dominoes-no-hand-found = No se encontró ninguna mano de doble { $max } que cumpla todas estas condiciones. Quita una o elige otro juego.

## The answer

dominoes-headline-impossible = { $graph ->
   *[false] No se puede formar { dominoes-shape }
    [true] No existe { dominoes-shape } euleriano
  }
dominoes-headline-empty = La mano está vacía
dominoes-headline-ready = { $graph ->
   *[false] No hacen falta fichas extra
    [true] Existe { dominoes-shape } euleriano
  }
dominoes-headline-extras = { dominoes-extras }: { $list }
dominoes-arrangements-of-one = { $ways ->
    [one] Esta ficha forma { dominoes-shape } de 1 manera.
   *[other] Esta ficha forma { dominoes-shape } de { $ways } maneras.
  }
dominoes-arrangements = { $shape ->
   *[row] Estas { $count } fichas forman una fila de { $ways } maneras, si una fila al revés cuenta como distinta.
    [ring] Estas { $count } fichas forman un anillo de { $ways } maneras, contando cada inicio y cada sentido.
  }

## Reasons

dominoes-reason-empty = La mano está vacía, así que no hay nada que unir.
dominoes-reason-all-even = { $graph ->
   *[false] Todas las fichas están conectadas y cada valor aparece un número par de veces. Por eso forman { dominoes-shape } sin fichas extra: un circuito euleriano del grafo.
    [true] El grafo es conexo y todos los vértices tienen grado par. Por eso un recorrido puede usar cada arista una vez y terminar donde empezó.
  }
dominoes-reason-two-odd = { $graph ->
   *[false] Todas las fichas están conectadas y solo los valores { $odd } aparecen un número impar de veces. Pueden ser los dos extremos, así que las fichas forman una fila sin extras: un camino euleriano del grafo.
    [true] El grafo es conexo y solo { $odd } tienen grado impar. Por eso un recorrido de un vértice al otro puede usar cada arista una vez.
  }
dominoes-reason-odd = { $graph ->
   *[false] Los valores { $odd } aparecen un número impar de veces (grado impar), así que cada uno es extremo de una cadena.
    [true] { $odd } tienen grado impar. Un recorrido usa dos aristas cada vez que pasa por un vértice, así que debe empezar o terminar en cada uno de estos.
  }
dominoes-reason-close-ring = En { dominoes-shape } no hay extremos, así que hace falta al menos 1 { dominoes-piece } extra para cerrarlo.
dominoes-reason-components = { $graph ->
   *[false] El grafo tiene { dominoes-components }: partes que no comparten ningún valor.
    [true] El grafo tiene { dominoes-components }: partes que no están unidas por ninguna arista.
  }
dominoes-reason-apart = No se puede pasar de una a otra con { dominoes-shape }.
dominoes-reason-even-components = { $components ->
    [one] Una componente solo tiene grados pares y necesita { dominoes-trail } aparte.
   *[other] { $components } componentes solo tienen grados pares, y cada una necesita { dominoes-trail } aparte.
  }
dominoes-reason-gaps = Unir { $graph ->
   *[false] las { $chains } cadenas
    [true] los { $chains } recorridos
  } en { dominoes-shape } requiere al menos { dominoes-extras }, una por cada unión.
dominoes-reason-bound = El conteo da { dominoes-extras }, pero con eso no basta.
dominoes-reason-in-hand = { $count ->
    [one] La ficha que serviría, { $list }, ya está en la mano.
   *[other] Las fichas que servirían ({ $list }) ya están en la mano.
  }
dominoes-reason-pairing = { $shape ->
   *[row] Los valores { $odd } tienen grado impar. Dos pueden ser los extremos. Unir los demás por parejas requiere al menos { $fewest } fichas libres.
    [ring] Los valores { $odd } tienen grado impar. Unirlos por parejas requiere al menos { $fewest } fichas libres.
  }
dominoes-reason-two-loops = La mano forma dos ciclos separados. Para unirlos con 2 fichas extra habría que usar la misma ficha dos veces, de ida y de vuelta, pero el juego solo tiene una.
dominoes-reason-link = { $extras ->
    [3] Por eso un anillo necesita 3 fichas extra.
   *[other] No hay tres fichas libres que formen un ciclo, así que un anillo necesita { dominoes-extras }.
  }
dominoes-reason-stuck-values = Los valores { $odd } aparecen un número impar de veces, y ninguna ficha libre puede cambiar eso. Cada uno tendría que ser un extremo.
dominoes-reason-stuck-sets = Ninguna ficha libre permite salir de estos { $count } conjuntos de valores: { $sets }. Cada conjunto tiene un número impar de valores de grado impar. Por eso, en cada conjunto queda un valor sin pareja, que tendría que ser un extremo.
dominoes-set-of-values = ({ $values })
dominoes-reason-ends = { $shape ->
   *[row] Pero { dominoes-shape } solo tiene dos extremos.
    [ring] Pero { dominoes-shape } no tiene extremos.
  }
dominoes-reason-lone-double = Salvo las dobles, todas las fichas libres tienen un { $value }. Un anillo necesita dos de ellas, para llegar a la ficha { $double } y para salir de ella. Entonces sus otros valores quedan con grado impar, y ninguna ficha libre puede arreglarlo.

## Watch mode

dominoes-pseudocode =
    dibujar cada ficha como arista
    buscar componentes, grados impares
    contar cadenas: cota inferior
    si no basta: emparejar los impares
    añadir las fichas extra
    mientras haya aristas sin usar:
      mientras salga una sin usar:
        seguirla; colocar su ficha
      insertar el tramo en la cadena
    devolver la cadena o "imposible"
dominoes-pseudocode-euler =
    dibujar las aristas
    buscar componentes, grados impares
    si hay varias componentes
    o demasiados grados impares:
      devolver "imposible"
    mientras haya aristas sin usar:
      mientras salga una sin usar:
        seguirla
      insertar tramo en el recorrido
    devolver el recorrido
dominoes-phase-graph = Dibujar el grafo
dominoes-phase-components = Componentes y grados
dominoes-phase-counting = Contar las cadenas
dominoes-phase-pairing = Cuando contar no basta
dominoes-phase-extras = Añadir las extras
dominoes-phase-walk = Recorrer cada arista
dominoes-phase-answer = El resultado
dominoes-step-start = { $graph ->
   *[false] { $shape ->
     *[row] Dibuja la mano de { dominoes-count } como un grafo. Cada valor es un vértice y cada ficha es una arista. Así, una fila es un camino euleriano: un recorrido que usa cada arista una vez.
      [ring] Dibuja la mano de { dominoes-count } como un grafo. Cada valor es un vértice y cada ficha es una arista. Así, un anillo es un circuito euleriano: un recorrido que usa cada arista una vez y termina donde empezó.
    }
    [true] Dibuja el grafo, arista por arista. Buscamos { dominoes-shape } euleriano: un recorrido que usa cada arista una vez{ $shape ->
     *[row] .
      [ring] { " " }y termina donde empezó.
    }
  }
dominoes-step-loop = { $graph ->
   *[false] La ficha doble { $domino } se convierte en un lazo en el vértice { $value }.
    [true] Añade un lazo en { $value }.
  }
dominoes-step-edge = { $graph ->
   *[false] La ficha { $domino } se convierte en una arista entre { $from } y { $to }.
    [true] Une { $from } con { $to } mediante una arista.
  }
dominoes-step-component = { $size ->
    [one] La componente conexa { $number } solo tiene el vértice { $values }: ninguna arista lo une a otro vértice.
   *[other] La componente conexa { $number } tiene los vértices { $values }. Las aristas los unen entre sí, pero no con ningún otro vértice.
  }
dominoes-step-all-even = El grado de un vértice es el número de extremos de arista que llegan a él. Aquí todos los grados son pares, así que un recorrido siempre puede salir del vértice en el que entra.
dominoes-step-odd = El grado de un vértice es el número de extremos de arista que llegan a él. Los vértices { $odd } tienen grado impar. Los extremos se unen de dos en dos, así que a cada uno de estos vértices le sobra uno.
dominoes-step-not-enough = Aquí no basta con contar.
dominoes-step-pair = { $count ->
    [one] Empareja { $from } con { $to }: la ficha { $list } está libre.
   *[other] Empareja { $from } con { $to }. El camino más corto entre ellos usa { $count } fichas libres: { $list }.
  }
dominoes-step-ends = Quedan { $ends } como extremos.
dominoes-step-best-pairing = Ningún otro emparejamiento usa menos fichas, así que formar { dominoes-shape } requiere { dominoes-extras }.
dominoes-step-link = Usa { $list }.
dominoes-step-extra-joins = Añade la { dominoes-piece } extra { $domino }, que une dos componentes.
dominoes-step-extra-pairs = Añade la { dominoes-piece } extra { $domino }. Con ella, el grado de { $from } y el de { $to } pasan a ser pares.
dominoes-step-extra-path = Añade la { dominoes-piece } extra { $domino }. Forma parte de un camino más largo.
dominoes-step-now-even = Ahora el grafo tiene { dominoes-components } y todos los grados son pares.
dominoes-step-now-odd = Ahora el grafo tiene { dominoes-components }, y los vértices { $odd } tienen grado impar.
dominoes-step-start-odd = Empieza el recorrido en { $value }. Su grado es impar, así que, para formar { dominoes-shape }, tiene que quedar en un extremo.
dominoes-step-start-anywhere = Todos los grados son pares, así que el recorrido puede empezar en cualquier vértice. Empieza en { $value }.
dominoes-step-detour = { $graph ->
   *[false] { $position ->
      [0] La cadena empieza en el { $value }, que aún tiene aristas sin usar. Empieza un desvío ahí.
     *[other] Tras la ficha n.º { $position }, la cadena llega al { $value }, que aún tiene aristas sin usar. Empieza un desvío ahí.
    }
    [true] El recorrido pasa por { $value }, que aún tiene aristas sin usar. Empieza un desvío ahí.
  }
dominoes-step-follow-loop = { $graph ->
   *[false] Recorre el lazo del { $value } y coloca la ficha { $domino }.
    [true] Recorre el lazo de { $value }.
  }
dominoes-step-follow = { $graph ->
   *[false] Ve del { $from } al { $to } y coloca la ficha { $domino }.
    [true] Ve de { $from } a { $to }.
  }
dominoes-step-follow-extra = { $graph ->
   *[false] Ve del { $from } al { $to } y coloca la ficha extra { $domino }.
    [true] Ve de { $from } a { $to } por la arista extra.
  }
dominoes-step-stuck = { $graph ->
   *[false] Del { $value } no sale ninguna arista sin usar. Por ahora, la cadena es este recorrido de { dominoes-count }.
    [true] De { $value } no sale ninguna arista sin usar, así que este recorrido de { dominoes-pieces } se detiene.
  }
dominoes-step-insert = { $graph ->
   *[false] El desvío ha vuelto al { $value }, donde empezó. Inserta ahí en la cadena este tramo de { dominoes-count }.
    [true] El desvío ha vuelto a { $value }, donde empezó. Insértalo ahí en el recorrido.
  }
dominoes-step-unused = { $count ->
    [0] Ya se han usado todas las aristas.
    [one] Queda 1 arista sin usar.
   *[other] Quedan { $count } aristas sin usar.
  }
dominoes-step-done = { $extras ->
    [0] Ya está: es { dominoes-shape } de { dominoes-pieces }, y no necesita extras.
   *[other] Ya está: es { dominoes-shape } de { dominoes-pieces }, contando { dominoes-extras }. Con menos extras es imposible.
  }
dominoes-step-impossible = { dominoes-headline-impossible }.
dominoes-data-degrees = Grado de cada vértice
dominoes-data-unused = Extremos sin usar en cada vértice
dominoes-data-entry = { $value }: { $count }
dominoes-data-odd = Grado impar
dominoes-data-extras = Extras
dominoes-data-walk = Este recorrido

## Moves

dominoes-task = { $graph ->
   *[false] { $supply ->
     *[set] Coloca toda la mano en { dominoes-shape }. Puedes tomar prestadas fichas extra del resto del juego de doble { $max }, pero usa el menor número posible.
      [unlimited] Coloca toda la mano en { dominoes-shape }. Puedes tomar prestada cualquier ficha hasta el doble { $max }, aunque se repita, pero usa el menor número posible.
      [none] Coloca toda la mano en { dominoes-shape }, sin usar otras fichas.
    }
    [true] Recorre cada arista exactamente una vez{ $shape ->
     *[row] .
      [ring] { " " }y termina donde empezaste.
    }{ $supply ->
     *[other] { " " }Puedes añadir aristas, pero añade el menor número posible.
      [none] { "" }
    }
  }
dominoes-added = Añadiste la ficha { $domino } a la mano.
dominoes-removed = Quitaste la ficha { $domino } de la mano.
dominoes-is-extra = Esta ficha { $domino } es extra, así que no puedes quitarla de la mano.
dominoes-picked-up = Tomaste la ficha { $domino }. Ahora elige un extremo de la cadena.
dominoes-turned = Giraste la ficha: ahora es { $domino }.
dominoes-put-down = Soltaste la ficha.
dominoes-placed-first = { $borrowed ->
   *[false] Colocaste { $domino } como primera ficha.
    [true] Tomaste prestada la ficha { $domino } y empezaste con ella.
  }
dominoes-placed = { $borrowed ->
   *[false] Colocaste la ficha { $domino } en el { dominoes-end }.
    [true] Tomaste prestada la ficha { $domino } y la colocaste en el { dominoes-end }.
  }
dominoes-taken-back = { $graph ->
   *[false] Retiraste la ficha { $domino }.
    [true] Retiraste la arista { $domino }.
  }
dominoes-go-on = Sigue desde { $value }.
dominoes-walked = { $borrowed ->
   *[false] Fuiste de { $from } a { $to }.
    [true] Añadiste una arista y fuiste de { $from } a { $to }.
  }
dominoes-claimed = { $graph ->
   *[false] Dijiste que no se puede formar { dominoes-shape }.
    [true] Dijiste que no existe { dominoes-shape } euleriano.
  }
dominoes-nothing-placed = La cadena está vacía, así que no hay nada que retirar.
dominoes-pick-up-first = Primero toma una ficha de la mano o del resto del juego.
dominoes-only-ends = { $graph ->
   *[false] Solo puedes cambiar una cadena por sus dos extremos.
    [true] Solo puedes retirar la primera arista o la última.
  }
dominoes-not-in-hand = { $graph ->
   *[false] En la mano no queda ninguna ficha { $domino }, y no puedes tomarla prestada.
    [true] No hay ninguna arista { $domino } sin usar.
  }
dominoes-already-placed = { $graph ->
   *[false] El juego solo tiene una ficha { $domino }, y ya está en la cadena.
    [true] Ya usaste la arista { $domino }.
  }
dominoes-does-not-match = { $graph ->
   *[false] Los extremos que se tocan deben coincidir. Este extremo tiene un { $value }, y la ficha { $domino } no encaja ahí.
    [true] El recorrido está en { $value }, y esa arista no sale de ahí.
  }
dominoes-chain-too-long = Una cadena puede tener como máximo { $limit } fichas. Retira algunas.

## Verdicts

dominoes-correct = { $graph ->
   *[false] { $supply ->
     *[other] Correcto: toda la mano está en { dominoes-shape }, con el mínimo de fichas extra.
      [none] Correcto: toda la mano está en { dominoes-shape }.
    }
    [true] Correcto: es { dominoes-shape } euleriano.
  }
dominoes-not-fewest = Es { dominoes-shape } sin errores, pero usa { dominoes-extras }. El mínimo es { $fewest }.
dominoes-not-fewest-in-play = Es { dominoes-shape } sin errores y usa { dominoes-extras }, pero se puede lograr con menos.
dominoes-ring-open = { $graph ->
   *[false] Toda la mano está colocada, pero el anillo sigue abierto: sus extremos son { $left } y { $right }.
    [true] Se han usado todas las aristas, pero el recorrido empieza en { $left } y termina en { $right }.
  }
dominoes-not-started = { $graph ->
   *[false] Aún no hay nada colocado. La mano tiene { dominoes-count }.
    [true] Elige dónde empezar. El grafo tiene { dominoes-pieces }.
  }
dominoes-incomplete = { $graph ->
   *[false] Por ahora se cumplen las reglas. Falta colocar { dominoes-count }.
    [true] Por ahora se cumplen las reglas. Falta recorrer { dominoes-pieces }.
  }
dominoes-true-claim = { $graph ->
   *[false] { $supply ->
     *[other] Correcto: no se puede formar { dominoes-shape }, ni siquiera con fichas prestadas.
      [none] Correcto: no se puede formar { dominoes-shape }.
    }
    [true] Correcto: no existe { dominoes-shape } euleriano.
  }
dominoes-false-claim = { $graph ->
   *[false] { $supply ->
     *[other] No es correcto: con esta mano sí se puede formar { dominoes-shape }, quizá con fichas extra.
      [none] No es correcto: con esta mano sí se puede formar { dominoes-shape }.
    }
    [true] { $supply ->
     *[other] No es correcto: sí es posible, quizá con aristas extra.
      [none] No es correcto: sí existe { dominoes-shape } euleriano.
    }
  }
dominoes-fault-outside-set = La ficha n.º { $position } de la cadena, { $domino }, no está en el juego de doble { $max }.
dominoes-fault-repeated = El juego solo tiene una ficha { $domino }, pero la cadena la usa dos veces, en las posiciones { $first } y { $second }.
dominoes-fault-not-in-hand = La ficha n.º { $position } de la cadena incumple una regla.
dominoes-fault-mismatch = Los extremos que se tocan deben coincidir. Pero { $before } termina en { $expected }, y la ficha n.º { $position } de la cadena, { $domino }, empieza en { $value }.
dominoes-left-out = La cadena deja fuera { dominoes-count } de la mano: { $list }.
dominoes-right-fewest = Correcto: esta mano necesita { dominoes-extras }.
dominoes-wrong-fewest = La respuesta dice { $said }, pero esta mano necesita { dominoes-extras }.
dominoes-count-but-none = La respuesta dice { $said }, pero no se puede formar { dominoes-shape }.
dominoes-your-chain = Tu cadena
dominoes-not-in-chain = En la mano, pero no en la cadena
dominoes-turn-it = Gírala.

## Hints: where to look, why, and the move

dominoes-hint-begin = { $graph ->
   *[false] Empieza con una ficha de la mano.
    [true] Empieza con una arista del grafo.
  }
dominoes-hint-begin-why = { $graph ->
   *[false] Cualquiera sirve, porque la cadena puede crecer por los dos extremos.
    [true] Cualquiera sirve, porque el recorrido puede crecer por los dos extremos.
  }
dominoes-hint-begin-move = Empieza por { $domino }.
dominoes-hint-look = { $graph ->
   *[false] Fíjate en el { dominoes-end }.
    [true] Fíjate en el extremo del recorrido que está en { $value }.
  }
dominoes-hint-double = { $graph ->
   *[false] La mano tiene el doble { $value }. Una ficha doble no cambia el extremo, así que siempre puedes colocarla sin riesgo.
    [true] { $value } tiene un lazo. Vuelve al mismo vértice, así que siempre puedes recorrerlo sin riesgo.
  }
dominoes-hint-only-fit = { $graph ->
   *[false] Solo una ficha de la mano tiene un { $value }, y puede ir aquí.
    [true] De { $value } solo sale una arista sin usar.
  }
dominoes-hint-choice = { $graph ->
   *[false] { $count } fichas de la mano tienen un { $value }. Elige una que aún te deje llegar a todas las demás.
    [true] De { $value } salen { $count } aristas sin usar. Elige una que aún te deje llegar a todas las demás.
  }
dominoes-hint-close-ring = Toda la mano está colocada, pero los dos extremos son distintos. Para cerrar el anillo tienes que tomar alguna ficha prestada.
dominoes-hint-extra-needed = Tarde o temprano necesitarás una ficha extra.
dominoes-hint-none-fits = Ninguna ficha de la mano encaja aquí.
dominoes-hint-borrow-to-component = Toma prestada una que tenga un { $value } y lleve a fichas de la mano a las que la cadena aún no puede llegar.
dominoes-hint-borrow-to-odd = Toma prestada una que tenga un { $value } y lleve a un valor que aparezca un número impar de veces en la mano.
dominoes-hint-borrow-to-even = Toma prestada una que tenga un { $value } y lleve de vuelta a una ficha de la mano.
dominoes-hint-borrow-to-extra = Toma prestada una que tenga un { $value } y lleve a otra ficha extra, porque aquí no basta con una.
dominoes-hint-move = { $borrowed ->
   *[false] Coloca la ficha { $domino } en el { dominoes-end }.
    [true] Toma prestada la ficha { $domino } y colócala en el { dominoes-end }.
  }
dominoes-hint-walk = Ve de { $from } a { $to }.
dominoes-hint-add-edge = El recorrido necesita una arista extra, que puede salir de { $value }.
dominoes-hint-count = { $graph ->
   *[false] { $supply ->
     *[other] Cuenta cuántas veces aparece cada valor en la mano. Luego mira qué fichas quedan libres.
      [none] Cuenta cuántas veces aparece cada valor en la mano y mira si todas las fichas están conectadas.
    }
    [true] Cuenta las aristas de cada vértice y mira si el grafo es conexo.
  }
dominoes-hint-claim = { $graph ->
   *[false] Di que es imposible: no se puede formar { dominoes-shape }.
    [true] Di que es imposible.
  }
dominoes-hint-possible = { $graph ->
   *[false] Con esta mano sí se puede formar { dominoes-shape }.
    [true] Sí es posible.
  }
dominoes-hint-too-many = Si sigues desde aquí, necesitas { dominoes-extras } en total, pero el mínimo es { $fewest }.
dominoes-dead-out-of-reach = { $graph ->
   *[false] Esta cadena no se puede terminar: con las fichas sin usar no se llega desde sus extremos hasta { $values }.
    [true] Este recorrido no se puede terminar: con las aristas sin usar no se llega desde sus extremos hasta { $values }.
  }
dominoes-dead-odd = Esta cadena no se puede terminar: hay demasiados valores de grado impar, y ninguna ficha libre puede emparejarlos.
dominoes-dead-exhausted = Esta cadena no se puede terminar: sigas como sigas, queda fuera una parte de la mano.

## Labels in the picture

dominoes-hand = Mano
dominoes-still-to-place = Por colocar
dominoes-chain-and-detour = La cadena y luego el desvío
dominoes-graph = Como grafo
dominoes-empty-hand = Aún no hay fichas
dominoes-row = Fila
dominoes-ring = Anillo
dominoes-open-ring = Anillo: sus extremos deben unirse
dominoes-set-to-edit = { $supply ->
    [set] Toca para cambiar la mano
   *[other] Aquí añades; arriba quitas
  }
dominoes-set-to-borrow = { $supply ->
   *[set] Resto del juego: fichas extra
    [unlimited] Fichas extra disponibles
  }
dominoes-page = { $page } de { $pages }
dominoes-copies = ×{ $count }
dominoes-key-odd = grado impar
dominoes-key-component = componente
dominoes-key-closed-set = no sale ninguna ficha libre
dominoes-key-extra = extra
dominoes-key-spare = ficha libre
dominoes-key-in-hand = serviría, pero está en la mano
dominoes-key-used = usada

## For screen readers

dominoes-describe-chain = { $graph ->
   *[false] { $shape ->
     *[row] Una fila de { dominoes-count }: { $list }.
      [ring] Un anillo de { dominoes-count }: { $list }.
      [open] Una cadena de { dominoes-count }: { $list }.
    }
    [true] Un recorrido de { dominoes-pieces }: { $list }.
  }
dominoes-describe-extra = { $domino } (extra)
dominoes-describe-hand = { $graph ->
   *[false] En la mano: { $list }.
    [true] Un grafo con estas aristas: { $list }.
  }
dominoes-describe-empty = Una mano vacía.
dominoes-name-placed = { $extra ->
   *[false] { $domino }, ficha número { $position } de la cadena
    [true] { $domino }, ficha número { $position } de la cadena, extra
  }
dominoes-name-removable = { $name }; pulsa para retirarla
dominoes-name-in-hand = { $count ->
    [0] { $domino }, no está en la mano
    [one] { $domino }, en la mano
   *[other] { $domino }, { $count } veces en la mano
  }
dominoes-name-spare = { $domino }, para tomar prestada
dominoes-name-picked-up = { $name }, seleccionada
dominoes-name-vertex = { $odd ->
   *[false] Vértice { $value }: grado { $degree }, par
    [true] Vértice { $value }: grado { $degree }, impar
  }
dominoes-named = { $value } ({ $name })
dominoes-name-edge = { $used ->
   *[false] Arista { $domino }
    [true] Arista { $domino }, usada
  }
dominoes-item-value = el vértice { $value }
dominoes-item-bone = la { dominoes-piece } { $domino }
dominoes-name-here = { $name }; el recorrido está aquí
dominoes-name-first-place = El lugar de la primera ficha
dominoes-name-end = { $first ->
    [true] Antes de la primera ficha: el { dominoes-end }
   *[false] Después de la última ficha: el { dominoes-end }
  }
dominoes-next-page = Página siguiente de fichas
dominoes-previous-page = Página anterior de fichas

## Controls

dominoes-clear = Vaciar
dominoes-copy-chain = Copiar la cadena
dominoes-set = Juego
dominoes-set-name = Doble { $max }
dominoes-shape-label = Forma
dominoes-supply = Fichas extra
dominoes-supply-set = Del juego
dominoes-supply-unlimited = Sin límite
dominoes-supply-none = Ninguna
dominoes-how-to-play = { $graph ->
   *[false] Toca una ficha y luego un extremo de la cadena, o arrástrala con el ratón. Toca la ficha de un extremo para retirarla.
    [true] Toca un vértice para empezar, y luego una arista o el vértice siguiente. Toca tu última arista para retirarla.
  }
dominoes-turn = { $graph ->
   *[false] Girar
    [true] Otro extremo
  }

## Predicting the steps

dominoes-ask-odd = ¿Qué { $graph ->
   *[false] valores
    [true] vértices
  } tienen grado impar (un número impar de extremos de arista)? Selecciónalos en el grafo, si los hay.
dominoes-ask-odd-why = Cuenta los extremos de arista de cada vértice. Un lazo cuenta dos veces. { $count ->
    [0] Todos los grados son pares.
   *[other] El total es impar en { $odd }.
  }
dominoes-ask-extras = ¿Cuál es el mínimo de { $graph ->
   *[false] fichas extra para formar { dominoes-shape }
    [true] aristas extra para que exista { dominoes-shape } euleriano
  }?
dominoes-ask-extras-choice = { $count ->
    [5] 5 o más
    [6] Es imposible
   *[other] { $count }
  }
dominoes-ask-detour = Quedan aristas sin usar, así que el recorrido hace un desvío. Selecciona un vértice donde pueda empezar.
dominoes-ask-detour-why = Un desvío empieza en un vértice que ya está en el recorrido y tiene alguna arista sin usar: { $values }.
dominoes-ask-next = El recorrido está en { $from }. Selecciona un vértice al que pueda ir ahora, o la arista que lleva a él.
dominoes-ask-next-why = El recorrido debe seguir una arista sin usar. Desde { $from }, las aristas sin usar llevan a { $values }.
dominoes-ask-vertex = { $marked ->
    [true] Vértice { $value }, impar.
   *[false] Vértice { $value }.
  } { $count ->
    [0] No quedan aristas sin usar.
   *[other] Aristas sin usar: { $edges }.
  }
