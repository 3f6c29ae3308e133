## Shared pieces

trips-people = { $people ->
    [one] 1 persona
   *[other] { $people } personas
  }
trips-pairs = { $pairs ->
    [one] 1 pareja
   *[other] { $pairs } parejas
  }
trips-size = { trips-people }, { trips-pairs }
# These four may begin with "el", so they must never follow "a" or "de".
trips-the-trip = { $trip ->
    [0] el primer viaje
    [1] el segundo viaje
   *[other] { $trip }
  }
trips-the-other-trip = { $away ->
    [0] el primer viaje
    [1] el segundo viaje
   *[other] { $away }
  }
trips-the-first = { $trip ->
    [0] el primero
   *[other] { $trip }
  }
trips-the-second = { $away ->
    [1] el segundo
   *[other] { $away }
  }
trips-name = { $name }
# Any list of names may be this word, which reads well only after a colon.
trips-nobody = nadie
trips-first-trip = Primer viaje
trips-second-trip = Segundo viaje
trips-numbered-trip = Viaje { $number }
trips-left-home = En casa
trips-not-placed = Sin asignar

## Wrong arguments, and limits

trips-must-be-roster = La lista debe ser un texto, un Uint8Array, un array de parejas o { "{" } people, pairs { "}" }.
trips-must-be-source = La lista debe ser un texto o los bytes de un archivo en un Uint8Array.
trips-must-be-pair = { $name } debe ser un array de dos personas.
trips-must-be-person = { $name } debe ser un nombre o un número finito.
trips-must-be-split = trips debe ser un texto o un array de dos arrays de personas.
trips-must-be-columns = columns debe tener dos números de columna, contados desde 0, como en [0, 1].
trips-must-be-positions = positions debe dar x e y para cada nombre, como en { "{\"Ana\": [0, 0], \"Luis\": [2, 1]}" }.
trips-must-be-edges = edges debe ser un Uint32Array.
trips-half-character = { $name } contiene medio carácter Unicode. ¿Se cortó el nombre?
trips-has-together = { $first } y { $second } deben ir en el mismo grupo, pero esta función solo puede separar personas. Usa planTrips, que hace las dos cosas.
trips-odd-edges = edges tiene longitud impar: { $length }. Indica dos vértices por cada arista.
trips-no-such-vertex = edges[{ $at }] es { $vertex }, pero los vértices deben ser menores que el total, { $count }.
trips-no-components = Las personas siempre forman al menos 1 grupo, o componente conexa. Pide 1 o más.
trips-no-such-cycle = Ningún ciclo impar tiene longitud { $length }. Pide 3, 5, 7 u otro número impar.
trips-too-few-people = Para eso hacen falta al menos { $least } personas, no { $people }. Pide más personas, menos componentes o un ciclo impar más corto.
trips-too-many-people = Hay { $value } personas. El máximo es { $limit }: quita a algunas.
trips-too-many-pairs = Hay { $value } parejas, contando las repetidas. Usa como máximo { $limit }.
trips-names-too-long = Entre todos, los nombres ocupan demasiado ({ $value } bytes). Acórtalos a { $limit } como máximo.
trips-too-many-to-search = Hay { $value } personas, demasiadas para una búsqueda. Incluye como máximo a { $limit }.
trips-too-large-to-watch = Este problema ({ trips-size }) es demasiado grande para verlo paso a paso. Ve a «Resolver» o redúcelo a un máximo de { $most_people } personas y { $most_pairs } parejas.
trips-too-large-to-play = Este problema ({ trips-size }) es demasiado grande para jugar. Ve a «Resolver» o redúcelo a un máximo de { $most_people } personas y { $most_pairs } parejas.

## The answer and its reason

trips-headline-empty = Aún no hay nadie
trips-headline-possible = Dos viajes bastan
trips-headline-impossible = Dos viajes no bastan
trips-reason-empty = No hay nadie a quien asignar, así que los dos viajes están vacíos.
trips-reason-no-pairs = Nadie ha trabajado con nadie, así que sirve cualquier reparto.
trips-reason-split = Con { trips-people } en { trips-the-trip } y { $second } en { trips-the-second }, nadie viaja con sus colegas.
trips-reason-bipartite = Un grafo que se puede repartir así se llama bipartito.
trips-reason-even = Los viajes no podrían estar más equilibrados.
trips-reason-one-component = Todas las personas están conectadas, así que una elección decide las demás. No hay un reparto más equilibrado.
trips-reason-most-even = Ningún intercambio de viajes en las componentes conexas da un reparto más equilibrado.
trips-reason-cycle = { $first } trabajó con { $second }, { $links }.
trips-reason-link = { $first } con { $second }
trips-reason-and-so-on = así hasta { $last }
trips-reason-odd = Los viajes deben alternarse a lo largo de este ciclo. Pero tiene { $people } personas, un número impar, así que siempre hay dos colegas en el mismo viaje.
trips-no-search = Se pueden buscar otros planes con un máximo de { $limit } personas.
trips-splits-none = Sin nadie a quien asignar, hay 1 reparto.
trips-splits-two = Todas las personas están conectadas, así que solo hay 2 repartos: este y el que intercambia los viajes.
trips-splits = Cada una de las { $components } componentes conexas se puede repartir de dos maneras, así que hay { $power } = { $total } repartos.
trips-splits-many = Cada una de las { $components } componentes conexas se puede repartir de dos maneras, así que hay { $power } repartos.
trips-split-number = Reparto { $number } de { $total }
trips-split-one-of = Uno de { $power }
trips-split-shown = { $which }: { trips-people } y { $second }.
trips-the-odd-cycle = El ciclo impar
trips-read = { trips-size }. Se leyó como { $reading }.
trips-read-nobody = Aún no hay nadie.

## Plans for when there is no split

trips-standing = { $standing ->
    [running] lo mejor hasta ahora
    [stopped] lo mejor que se encontró
   *[proved] el mínimo posible
  }
trips-home-headline = Dejar a { trips-people } en casa: { trips-standing }
trips-home-reason = { $standing ->
    [running] Así, el resto se reparte en dos viajes. Hay que dejar al menos a { $least }, y la búsqueda continúa.
    [stopped] Así, el resto se reparte en dos viajes. Hay que dejar al menos a { $least }. No se sabe si existe un plan mejor.
   *[proved] Así, el resto se reparte en dos viajes. { $least ->
        [1] Alguien tiene que quedarse, porque hay un ciclo impar.
       *[other] La búsqueda ha demostrado que ningún plan deja a menos personas.
      }
  }
trips-more-headline = Hacer { $trips } viajes: { trips-standing }
trips-more-reason = { $standing ->
    [running] Así pueden ir todos. Hacen falta al menos { $least } viajes, y la búsqueda continúa.
    [stopped] Así pueden ir todos. Hacen falta al menos { $least } viajes. No se sabe si existe un plan mejor.
   *[proved] Así pueden ir todos. { $least ->
        [3] Dos viajes no bastan, porque hay un ciclo impar.
       *[other] La búsqueda ha demostrado que no basta con menos viajes.
      }
  }

## Watch mode

trips-method-greedy = Voraz
trips-method-backtracking = Vuelta atrás
trips-method-propagation = Propagación
trips-method-bfs = Búsqueda en anchura
trips-method-dfs = Búsqueda en profundidad
trips-phase-begin = El método
trips-phase-table = Quién puede ir con quién
trips-phase-order = Ordenar a las personas
trips-phase-place = Llenar los viajes
trips-phase-spread = Colorear una componente
trips-phase-trace = Rastrear el conflicto
trips-phase-answer = El resultado
trips-code-greedy =
    anotar quién puede ir con quién
    ordenar por menos acompañantes
    para cada persona P, en orden:
      para cada viaje V:
        si hay colegas en V: saltar V
        si no: P va en V; siguiente P
      si P no tiene viaje: rendirse
    devolver los dos viajes
trips-code-backtracking =
    asignar(P):
      si no falta nadie: terminar
      para cada viaje V:
        si hay colegas en V: saltar V
        P va en V; asignar(siguiente)
        si falla: sacar a P de V
      fallar
    si asignar(1.ª) falla: sin reparto
trips-code-propagation =
    ordenar por más colegas
    para cada persona S sin viaje:
      poner a S en el primer viaje
      para cada P recién asignada:
        sus colegas van en el otro
        si alguien va con P: conflicto
          rastrear hasta que se unan
          devolver ese ciclo impar
    devolver los dos viajes
trips-code-bfs =
    para cada persona S sin viaje:
      S al primer viaje; encolar S
      para cada P que sale de la cola:
        para cada colega Q de P:
          Q nueva: asignar y encolar
          Q en el otro viaje: seguir
          Q va con P: conflicto
            rastrear P y Q
            devolver ese ciclo impar
    devolver los dos viajes
trips-code-dfs =
    para cada persona S sin viaje:
      S al primer viaje; apilar S
      mientras haya una P en la cima:
        Q = próximo colega, o sacar P
        Q nueva: asignar y apilar
        Q en el otro viaje: seguir
        Q va con P: conflicto
          rastrear P y Q
          devolver ese ciclo impar
    devolver los dos viajes

trips-step-begin = Cada persona es un vértice y cada pareja de colegas es una arista: { trips-size }. Un reparto es una 2-coloración de este grafo.
trips-step-greedy = El método voraz asigna viaje primero a las personas más difíciles de ubicar, y nunca retrocede. Puede atascarse aunque exista un reparto.
trips-step-backtracking = La vuelta atrás (backtracking) asigna viaje a las personas, una por una. En un callejón sin salida, deshace la última elección.
trips-step-propagation = Asignar un viaje a una persona obliga a sus colegas a ir en el otro viaje, y así sucesivamente.
trips-step-bfs = La búsqueda en anchura parte de una persona y visita primero a las más cercanas, con ayuda de una cola.
trips-step-dfs = La búsqueda en profundidad sigue un camino hasta el final y guarda el camino de vuelta en una pila.
trips-step-row = Colegas de { $person }: { $others }. Por eso tiene { $companions ->
    [one] 1 posible acompañante
   *[other] { $companions } posibles acompañantes
  }.
trips-step-sort-companions = Van primero quienes tienen menos acompañantes posibles: { $order }.
trips-step-sort-degree = Van primero quienes tienen más colegas (mayor grado): { $order }.
trips-step-place = { $person } va en { trips-the-trip }, donde no tiene colegas.
trips-step-blocked = { $person } no puede ir en { trips-the-trip }, porque ahí va su colega { $other }.
trips-step-undo = A { $next } no le queda ningún viaje por probar, así que retrocedemos: { $person } ya no va en { trips-the-trip }.
trips-step-exhausted = Ya probamos a { $person } en los dos viajes, y ambos llevan a un callejón sin salida. No hay reparto.
trips-step-component-done = Esa componente conexa está terminada.
trips-step-start = { $method ->
    [bfs] Empieza por { $person }. Cualquier viaje sirve, así que { $person } va en { trips-the-first } y entra en la cola.
    [dfs] Empieza por { $person }. Cualquier viaje sirve, así que { $person } va en { trips-the-first } y entra en la pila.
   *[propagation] Empieza por { $person }, porque nadie sin asignar tiene más colegas. Cualquier viaje sirve, así que { $person } va en { trips-the-first }.
  }
trips-step-visit-alone = Es el turno de { $person }, que no tiene colegas y por eso no obliga a nadie.
trips-step-dequeue = Saca a { $person } del frente de la cola y revisa a sus colegas: { $others }.
trips-step-visit = { $person } va en { trips-the-trip }, así que sus colegas deben ir en { trips-the-other-trip }: { $others }.
trips-step-force = { $method ->
    [bfs] { $person } ha trabajado con { $other }, así que { $person } va en { trips-the-trip } y entra en la cola.
    [dfs] { $person } ha trabajado con { $other }, así que { $person } va en { trips-the-trip } y entra en la pila.
   *[propagation] { $person } ha trabajado con { $other }, así que { $person } va en { trips-the-trip }.
  }
trips-step-agree = { $person } ya va en un viaje distinto al de { $other }, como debe ser.
trips-step-leave = A { $person } no le quedan colegas por revisar, y sale de la pila.
trips-step-clash = Conflicto: { $person } ha trabajado con { $other }, pero coinciden en { trips-the-trip }.
trips-step-trace = Sigue el rastro: el viaje de { $person } se decidió por el de { $other }.
trips-step-joined = Los dos caminos se han unido. Junto con la pareja en conflicto, forman un ciclo.
trips-step-split = Todas las personas tienen viaje y no hay conflictos, así que el grafo es bipartito. { $trip ->
    [0] Primer viaje
   *[other] { $trip }
  }: { $first }. { $away ->
    [1] Segundo viaje
   *[other] { $away }
  }: { $second }.
trips-step-no-split = No hay reparto: el grafo no es bipartito.
trips-step-cycle-shows-why = La vuelta atrás no muestra por qué, pero un ciclo impar sí.
trips-step-stuck = { $person } tiene colegas en los dos viajes, así que el método voraz se atasca.
trips-step-stuck-truth = { $exists ->
    [true] Pero sí existe un reparto. Una elección anterior fue desafortunada, y este método nunca retrocede.
   *[false] Aquí no hay reparto, pero que el método se atasque no lo demuestra.
  }
trips-step-capped = { $exists ->
    [true] La vuelta atrás se detiene aquí sin respuesta, al llegar a su límite de { $undos } retrocesos. Las otras búsquedas encuentran enseguida un reparto.
   *[false] La vuelta atrás se detiene aquí sin respuesta, al llegar a su límite de { $undos } retrocesos. Las otras búsquedas muestran enseguida que no hay reparto.
  }
trips-data-traced = Rastro
trips-data-by-companions = Por asignar (acompañantes)
trips-data-by-degree = Por asignar (colegas)
trips-data-entry = { $person } ({ $count })
trips-data-placed = Con viaje, recientes primero
trips-data-newly-placed = Recién asignadas
trips-data-queue = Cola, desde el frente
trips-data-stack = Pila, desde la cima
trips-data-so-far = Hasta ahora
trips-data-placements = { $count ->
    [one] 1 asignación
   *[other] { $count } asignaciones
  }
trips-data-undos = { $count ->
    [one] 1 retroceso
   *[other] { $count } retrocesos
  }
trips-data-components = { $count ->
    [one] 1 componente iniciada
   *[other] { $count } componentes iniciadas
  }
trips-ends-split = reparto
trips-ends-no-split = sin reparto
trips-ends-stuck = se atasca
trips-ends-capped = se rinde

## Moves

trips-your-cycle = Tu ciclo
trips-claimed = Dijiste que no hay reparto. Para demostrarlo, elige un ciclo impar.
trips-withdrawn = Ahora vuelves a asignar viajes.
trips-cycle-is-closed = El ciclo ya está cerrado. Para cambiarlo, pulsa «Deshacer».
trips-unplaced = { $person } ya no va en ningún viaje.
trips-placed = { $person } va en { trips-the-trip }.
trips-placed-clash = { $person } va en { trips-the-trip } y entra en conflicto con { $others }.
trips-picked = { $people ->
    [1] El ciclo empieza en { $person }.
   *[other] { $person } se une al ciclo, que ya tiene { $people } personas.
  }
trips-unpicked = { $count ->
    [one] { $names } sale del ciclo.
   *[other] { $names } salen del ciclo.
  }
trips-not-next = { $person } no ha trabajado con { $last }. En un ciclo, cada persona debe ser colega de la anterior.
trips-picked-already = { $person } ya está en el ciclo. Un ciclo pasa por 3 o más personas, una vez por cada una, antes de volver a { $first }.

## Verdicts

trips-correct-split = Correcto: cada persona tiene su viaje y nadie viaja con sus colegas.
trips-correct-cycle = Correcto: los viajes no pueden alternarse a lo largo de este ciclo impar, así que no hay reparto.
trips-incomplete = { $people ->
    [one] Por ahora no hay conflictos, pero 1 persona no tiene viaje.
   *[other] Por ahora no hay conflictos, pero { $people } personas no tienen viaje.
  }
trips-cycle-open = Cada persona ha trabajado con la siguiente, pero el ciclo sigue abierto: { $last } no ha trabajado con { $first }.
trips-cycle-short = Un ciclo impar necesita al menos 3 personas.
trips-cycle-even-so-far = Estas { $people } personas cerrarían un ciclo. Pero es un ciclo par, que no demuestra nada.
trips-left-out = { $count ->
    [one] { $names } no va en ningún viaje.
   *[other] { $names } no van en ningún viaje.
  }
trips-true-claim = Correcto: no se puede repartir a estas personas en dos viajes.
trips-false-claim = La respuesta dice que no hay reparto, pero sí lo hay.
trips-not-two-lists = Hacen falta dos listas de personas, pero el texto tiene { $count }. Escribe cada viaje en su propia línea.
trips-fault-stranger = En este problema no hay nadie que se llame { $name }. Revisa cómo se escribe.
trips-fault-repeated = { $person } aparece dos veces.
trips-fault-both = { $person } está en los dos viajes, pero cada persona va en uno solo.
trips-fault-clash = { $first } ha trabajado con { $second }, pero coinciden en { trips-the-trip }.
trips-fault-not-co-workers = { $first } está junto a { $second } en el ciclo, pero no son colegas.
trips-fault-even = Este ciclo tiene { trips-people }, un número par, así que los viajes sí pueden alternarse en él.

## Hints: where to look, why, and the move

trips-hint-look = Fíjate en { $person }.
trips-hint-forced = { $person } ha trabajado con { $other }, que va en { trips-the-other-trip }.
trips-hint-free = Ninguna persona conectada con { $person } tiene viaje todavía, así que sirve cualquiera de los dos.
trips-hint-place = Pon a { $person } en { trips-the-trip }.
trips-hint-cycles = Fíjate en los ciclos de colegas que pasan por { $person }.
trips-hint-cycle-why = Los viajes deben alternarse a lo largo de un ciclo, y uno de los ciclos que pasan por { $person } tiene un número impar de personas.
trips-hint-claim = Di que es imposible y luego elige un ciclo impar.
trips-hint-on-cycle = Por { $person } pasa un ciclo con un número impar de personas.
trips-hint-co-workers = Fíjate en quiénes son colegas de { $person }.
trips-hint-way-back = { $parity ->
    [even] Llevas { $picked }, así que necesitas volver a { $first } pasando por un número par de personas nuevas. Un camino así empieza en { $person }.
   *[odd] Llevas { $picked }, así que necesitas volver a { $first } pasando por un número impar de personas nuevas. Un camino así empieza en { $person }.
  }
trips-hint-pick = Elige a { $person }.
trips-spoiled-clash = { $first } ha trabajado con { $last }, pero van en el mismo viaje.
trips-spoiled-path = { $same ->
    [true] Así no se puede terminar. Los viajes deben alternarse desde { $first } hasta { $last }, pasando por { $between }. Por eso { $first } debe ir en el mismo viaje que { $last }.
   *[false] Así no se puede terminar. Los viajes deben alternarse desde { $first } hasta { $last }, pasando por { $between }. Por eso { $first } no puede ir en el mismo viaje que { $last }.
  }
trips-spoiled-cycle = { $count ->
    [one] Ningún ciclo impar pasa por { $names }.
   *[other] Ningún ciclo impar pasa por { $names } en ese orden.
  }
trips-no-odd-cycle = No hay ningún ciclo impar, porque sí se puede repartir a estas personas.

## Editing in the picture, and finding people

trips-selected = Seleccionaste a { $person }. Elige a otra persona para crear o quitar esa pareja.
trips-where-to = Elige un lugar para { $person } en el dibujo.
trips-added = Añadiste a { $person }.
trips-removed = Quitaste a { $person }.
trips-paired = Ahora { $first } forma pareja con { $second }: son colegas.
trips-unpaired = { $first } ya no forma pareja con { $second }.
trips-rewritten = Hubo que reescribir tu texto como una lista simple. Con «Deshacer cambio» lo recuperas.
trips-not-in-table = Eso cambiaría también otras parejas, o la estructura de tu tabla. Haz el cambio en el texto.
trips-edit-undone = Se deshizo el cambio.
trips-not-found = Ningún nombre contiene { $text }. Prueba con menos letras.
trips-new-team = Pareja { $number }

## In the picture

trips-empty-to-edit = Escribe parejas o pulsa para añadir a alguien
trips-empty = No hay nadie
trips-key-clash = Conflicto
trips-key-forced = Forzado
trips-key-sampled = Se ve 1 de cada { $count } parejas
trips-tag-start = inicio
trips-tag-stuck = atasco
trips-tag-undone = se deshace
trips-tag-not-on = no en { trips-the-trip }
trips-tag-component = inicia componente { $number }
trips-table-title = Quién puede ir con quién
trips-table-part = Quién puede ir con quién ({ $rows } de { $people } filas)
trips-table-sum = Suma
trips-too-large-to-draw = { trips-size }: demasiadas para dibujarlas
trips-list-size = { $title }: { $count }
trips-unnamed = { $count ->
    [one] No cabe 1 nombre
   *[other] No caben { $count } nombres
  }{ $list ->
    [true] . La lista los muestra todos.
   *[false] { "" }
  }

## For screen readers

trips-picture = Un grafo de colegas: { trips-size }.
trips-picture-list = { $title }: { $count }.
trips-picture-cycle = Una línea gruesa pasa por { $names }.
trips-picture-clashes = Parejas en conflicto: { $count }.
trips-person = { $person }: { $list }.
trips-person-in-cycle = Número { $number } del ciclo.
trips-person-clashes = En conflicto con { $names }.
trips-person-selected = Persona seleccionada.
trips-person-co-workers = Colegas: { $names }.
trips-pair = la pareja de { $first } con { $second }
trips-swap-component = Intercambiar los viajes de { $names }

## Controls

trips-history = Quién ha trabajado con quién
trips-placeholder =
    Ana, Luis
    Luis, Eva
trips-or-paste = …o pega celdas
trips-or-drop = …o pega celdas, o suelta un archivo
trips-too-long-to-edit = El texto tiene { $count } caracteres, demasiados para editarlo aquí.
trips-clear = Vaciar
trips-undo-clear = Recuperar la lista
trips-reading-text = Leyendo el texto…
trips-editing = Editar en el dibujo
trips-how-to-edit = { $adds ->
    [true] Pulsa en dos personas para crear o quitar su pareja, o en un espacio vacío para añadir a alguien.
   *[false] Pulsa en dos personas para crear o quitar su pareja.
  }
trips-how-to-drag = Arrastra a las personas para moverlas.
trips-edit-keys = Teclas: Enter selecciona, N añade, Supr quita, X intercambia los viajes, y W, A, S y D mueven.
trips-add-person = Añadir persona
trips-tidy = Ordenar el dibujo
trips-swap = Intercambiar
trips-move = Mover
trips-remove = Quitar
trips-undo-edit = Deshacer cambio
trips-columns = Columnas
trips-list = Lista
trips-everyone = Todas las personas y con quién han trabajado
trips-worked-with = Trabajó con:
trips-find = Buscar un nombre
trips-find-short = Buscar…
trips-lists = Quién va en cada viaje
trips-list-and-more = { $names } y { $count } más
trips-previous-split = Reparto anterior
trips-next-split = Reparto siguiente
trips-balance = Equilibrar
trips-download-csv = Descargar CSV
trips-copy-csv = Copiar CSV
trips-csv-name = Nombre
trips-csv-trip = Viaje
trips-ways-on = Qué mostrar
trips-odd-cycle = Ciclo impar
trips-fewest-home = Menos en casa
trips-fewest-trips = Menos viajes
trips-what-now = ¿Y ahora? Permite algunos conflictos, deja a algunas personas en casa o haz más viajes.
trips-stop = Detener
trips-search-on = Seguir buscando
trips-at-least = Al menos { $count }
trips-best-found = Mejor resultado: { $count }
trips-method = Método
trips-compare = Comparar los métodos
trips-compare-steps = Pasos
trips-compare-placed = Asigna
trips-compare-undos = Deshace
trips-compare-ends = Final
trips-task = Asigna un viaje a cada persona sin juntar a dos colegas, o demuestra que es imposible.
trips-how-to-place = Toca a una persona para ponerla en { trips-the-trip }, otra vez para { trips-the-second } y otra para ninguno.
trips-place-keys = Teclas: 1, 2 y Supr.
trips-claim-task = Demuestra que no hay reparto: elige un ciclo de colegas con un número impar de personas.
trips-how-to-pick = Tócalas en orden, siguiendo el ciclo. Vuelve a tocar la última para quitarla.
trips-withdraw = Volver a asignar
trips-clear-cycle = Borrar el ciclo

## Choosing how the text is read

trips-preview = Las primeras filas
trips-role-of = Qué contiene la columna { $name }
trips-role-of-number = Qué contiene la columna { $number }
trips-role = { $role ->
    [person] Persona
    [first-name] Nombre
    [last-name] Apellidos
    [id] ID de la persona
    [apart] Separar de
    [together] Junto con
    [rule] Separar o juntar
    [team] Equipo
    [members] Miembros del equipo
    [round] Equipo en una ronda
    [mark] Marcas
    [one-team] Un equipo entero
   *[ignore] Omitir
  }
trips-hide-table = Ocultar la tabla
trips-has-heading = La primera fila es un encabezado
trips-exact-names = Tomar los nombres tal cual
trips-read-another-way = Leer de otra manera
trips-read-as-chosen = Se leyó como elegiste
trips-detect = Detectar
trips-detect-all = Volver a detectar todo
trips-format = Formato
trips-format-name = { $format ->
   *[pairs] Parejas
    [adjacency] Una persona y sus colegas
    [teams] Equipos
    [matrix] Matriz
    [counted] Totales y luego parejas
    [dimacs] DIMACS
    [dot] DOT
    [json] JSON
  }
trips-delimiter = Separador
trips-delimiter-name = { $delimiter ->
   *[comma] Coma
    [semicolon] Punto y coma
    [tab] Tabulador
    [bar] Barra vertical
    [spaces] Espacios
    [two-spaces] Dos o más espacios
    [dash] Guion
  }
trips-delimiter-pairs = Parejas como 1{ $mark }2 2{ $mark }3

## Predicting the steps

trips-ask-who = { $method ->
    [bfs] ¿Quién sale ahora de la cola?
    [dfs] ¿Quién sale ahora de la pila?
   *[propagation] ¿A quién le puede tocar ahora que revisemos a sus colegas?
  } Selecciona a esa persona.
trips-ask-who-why = { $method ->
    [bfs] De una cola sale primero quien entró primero, así que es { $person }. Desde el frente, la cola tenía a { $waiting }.
    [dfs] De una pila sale primero quien entró al final, así que es { $person }. Desde la cima, la pila tenía a { $waiting }.
   *[propagation] Debe ser alguien que ya tiene viaje y aún no ha tenido su turno: { $waiting }.
  }
trips-ask-trip = Ahora le toca a { $person }. ¿En qué viaje va?
trips-ask-co-workers-trip = Es el turno de { $person }. ¿En qué viaje van sus colegas?
trips-ask-neither = En ninguno
trips-ask-forced = Dos colegas van en viajes distintos. { $other } va en { trips-the-other-trip }, así que la respuesta es { trips-the-trip }.
trips-ask-free = { $person } solo puede ir en un viaje donde no tenga colegas. Sus colegas en { trips-the-trip }: { $first }. En { trips-the-second }: { $second }.
trips-ask-clash = Ahora el método encuentra un conflicto. Selecciona a las dos personas en conflicto.
