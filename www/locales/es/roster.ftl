## Notes on a roster that was read

roster-example-pair = { $text } / { $other }
roster-note-title = Se omitió por ser un título o una nota: { $examples }.
roster-note-comment = Se omitió por ser un comentario: { $examples }.
roster-note-totals = Se omitió por ser una fila de totales: { $examples }.
roster-note-repeated-heading = Se omitió porque repite el encabezado: { $examples }.
roster-note-label = Se omitió por ser una etiqueta delante de los nombres: { $examples }.
roster-note-left-out = Esta parte de la tabla no se usa: { $examples }.
roster-note-after-pair = El texto que sigue a una pareja no se usa: { $examples }.
roster-note-not-about-pairs = Se omitió porque no trata de parejas: { $examples }.
roster-note-nobody = Se leyó como «nadie», no como un nombre: { $examples }.
roster-note-zero = Se leyó como «no hay pareja»: { $examples }.
roster-note-self-pair = Una persona no puede formar pareja consigo misma, así que se omite esa pareja para { $examples }.
roster-note-missing-name = No se forma pareja donde falta un nombre: { $examples }.
roster-note-missing-team = Quien tiene vacía la celda del equipo no está en ningún equipo: { $examples }.
roster-note-encoding = El archivo se leyó con la codificación { $examples }. Si los nombres se ven mal, elige otra.
roster-note-list = Una celda con varios nombres se lee como una lista: { $examples }.
roster-note-team-name = Se leyó como el nombre de un equipo: { $examples }.
roster-note-team-above = Una fila con la celda del equipo vacía pertenece al equipo de la fila de arriba: { $examples }.
roster-note-same-spelling = Dos formas de escribir un nombre se leen como una sola: { $examples }.
roster-note-short-name = Un nombre corto o un ID se lee como la persona que lo tiene: { $examples }.
roster-note-namesakes = Las personas con el mismo nombre se distinguen por su ID: { $examples }.
roster-note-other-delimiter = Se leyó como una pareja, aunque las otras líneas tienen un separador distinto: { $examples }.
roster-note-chain = Se leyó como una cadena, en la que solo forman pareja los nombres contiguos: { $examples }.
roster-note-by-position = Las personas se numeran desde 0, y cada lista contiene a los colegas de una persona: { $examples }.
roster-note-second-graph = El texto tiene más de un grafo, y se leen como uno solo: { $examples }.
roster-note-together-wins = Estas personas comparten equipo, pero una regla las mantiene juntas: { $examples }.
roster-note-listed-twice = Un nombre que tiene dos filas se lee como una sola persona. Si son dos, ponles nombres distintos: { $examples }.
roster-note-not-listed = Se añadió como persona, aunque el nombre no tiene su propia fila: { $examples }.
roster-note-lookalike = Estos nombres se parecen, pero se leen como nombres distintos: { $examples }.
roster-note-lost-letters = Se perdieron letras al guardar el texto, así que algunas personas pueden confundirse: { $examples }.
roster-note-count-differs = El número de parejas no es el que indica el texto, así que puede faltar una parte: { $examples }.
roster-note-labels-differ = Las filas y las columnas de la matriz no nombran a las mismas personas. Revisa cerca de { $examples }.
roster-note-no-pairs = No hay parejas, solo una lista de personas que empieza por { $examples }.
roster-note-lone-words = Una palabra que no está unida a otra se lee como una persona: { $examples }.
roster-note-may-be-title = { $examples } se lee como una persona. Quítalo si es un título.
roster-note-may-be-heading = La primera fila se lee como personas, pero no aparecen en ninguna otra fila: { $examples }.
roster-note-may-be-people = La primera fila se lee como un encabezado, no como personas: { $examples }.
roster-note-may-be-team = Se leyó como una persona, no como el nombre de un equipo: { $examples }.
roster-note-may-be-together = Las personas que están bajo { $examples } se separan, no se juntan.
roster-note-unknown-mark = Se leyó como la marca de una pareja: { $examples }.
roster-note-as-written = Se tomó tal como está escrito: { $examples }.

## Advice for a program

roster-pass-otherwise = Si no es así, pasa { $options }.
roster-pass-if-meant = Si es intencionado, pasa { $options }.
roster-choose = Elige cómo leerlo: { $choices }.
roster-choice-options = como { $reading } ({ $options })

## Buttons

roster-as-heading = Leer como encabezado
roster-as-people = Leer como personas
roster-as-teams = Leer como equipos
roster-as-together = Juntarlas
roster-read-as = Leer como { $reading }
roster-accept-left-out = Omitir eso
roster-accept-empty = Las celdas están vacías a propósito
roster-accept-one-person = Es una sola persona
roster-accept-anyway = Leer de todos modos
roster-accept-names = Tomar los nombres tal cual
roster-size-together = { $size }, { $together ->
    [one] 1 pareja
   *[other] { $together } parejas
  } que juntar

## Why the reader asks

roster-ask-counts = La primera línea puede tener los totales, o puede tener personas.
roster-ask-delimiter = No está claro dónde termina un nombre y empieza el siguiente.
roster-ask-columns = El encabezado no deja claro qué hay en las columnas.
roster-ask-long-lines = Una línea puede ser un equipo, o una persona y sus colegas.
roster-ask-other = Este texto se puede leer de más de una manera.

## Ways to read a text

roster-pairs = una lista de parejas
roster-pairs-joined = una lista de parejas unidas por { $mark }
roster-pairs-side-by-side = parejas, varias por línea
roster-people = una lista de personas
roster-lists = una lista de colegas por persona
roster-adjacency = una persona y sus colegas en cada línea
roster-teams = equipos, uno por línea
roster-person-and-teams = una persona y sus equipos en cada línea
roster-matrix = una matriz
roster-labelled-matrix = una matriz con etiquetas
roster-counted = totales y luego parejas
roster-such-as = { $reading }, por ejemplo { $names }

## The parts of a way to read a table

roster-column-of = la columna de { $cell }
roster-columns-single = una persona por línea
roster-columns-people = personas en { $columns }
roster-columns-members = miembros del equipo en { $columns }
roster-columns-ids = identificadores en { $columns }
roster-columns-teams = equipos en { $columns }
roster-columns-rounds = equipos distintos por columna en { $columns }
roster-columns-marks = marcas bajo { $columns }
roster-columns-one-team = un equipo por columna en { $columns }
roster-columns-apart = a quién separar en { $columns }
roster-columns-together = a quién juntar en { $columns }
roster-columns-rule = la regla en { $columns }

## Text that would be misread

roster-write-pairs = Escribe cada pareja en su propia línea, como en «Ana, Luis».
roster-sentence = { $text } parece una frase. { roster-write-pairs }
roster-unclear = { roster-ask-delimiter } { roster-write-pairs }
roster-symbols = { $text } tiene símbolos que no son propios de un nombre. { roster-write-pairs }
roster-not-a-name = { $text } está donde debería ir una persona, pero no parece un nombre. Corrígelo o quítalo.
roster-second-heading = { $text } parece el comienzo del encabezado de una segunda tabla. Pon una sola tabla a la vez.
roster-count = { $text } parece un total, pero no concuerda con las líneas de abajo. Pon un solo grafo a la vez.
roster-tuples = Cada persona parece ser un par de números. Pon un solo nombre a cada persona.
roster-extra-cell = La fila de { $text } tiene más nombres que las demás. Pasa los que sobran a otra fila.
roster-list-on-next-lines = No está claro qué líneas de abajo corresponden a { $text }. Pon los nombres en la misma línea, con comas.
roster-no-people = El texto tiene filas, pero no hay personas en ellas. { roster-write-pairs }
roster-annotated = { $text } contiene el nombre de alguien. Deja solo el nombre, o pon una coma entre dos nombres.
roster-misspelt = { $text } no está en la lista de personas, pero { $other } sí. Si son la misma persona, corrige el nombre.
roster-which-person = { $text } puede ser más de una persona. Escribe el nombre completo o el ID.
roster-shared-id = { $text } tiene el mismo ID que { $other }. Escribe el nombre siempre igual o corrige el ID.
roster-namesakes = { $text } tiene dos valores distintos en { $other }. Si son dos personas, añade una inicial o un número a uno de los nombres.
roster-rule-left-out = { $text } indica una regla, pero no está en una columna de reglas. Pon los nombres bajo «Separar de» o «Junto con».
roster-unknown-rule = { $text } no es una regla conocida. Escribe «separar» o «juntar».
roster-unknown-mark = No está claro si { $text } marca una pareja. Usa 1 si hay pareja y 0 si no la hay.
roster-empty-name = La fila { $text } no tiene nombre. Si corresponde a la persona de arriba, vuelve a escribir ese nombre.
roster-empty-team = La fila { $text } no tiene equipo, y ningún equipo aparece dos veces. Si las celdas estaban combinadas, escribe el equipo en cada fila.

## Syntax

roster-open-quote = Estas comillas no se cierran. Añade otras al final del nombre.
roster-open-bracket = Este signo de apertura no se cierra. Añade el de cierre.
roster-stray-bracket = Este signo no cierra nada. Quítalo o añade el de apertura.
roster-wrong-bracket = Cierra la lista con «{ $bracket }» antes de esto.
roster-open-list = La lista anterior no está cerrada. Escribe cada pareja como (1, 2).
roster-missing-name = Aquí falta un nombre. Escribe cada pareja como (1, 2).
roster-missing-comma = Falta una coma o un signo de cierre después de este nombre.
roster-expected-names = Aquí debe ir una lista simple de nombres, como en { "{" }Ana: [Luis, Eva]{ "}" }.
roster-bad-escape = A una secuencia de escape de este texto le faltan dígitos hexadecimales.
roster-json-key = Aquí JSON necesita una clave seguida de «:».
roster-json-name = Aquí JSON necesita un nombre entre comillas o un número.
roster-json-list = Aquí JSON necesita una lista entre corchetes.
roster-json-comma = Aquí JSON necesita una coma o el signo de cierre.
roster-json-no-pairs = Pon las parejas bajo «pairs», «links» o «edges».
roster-json-no-ends = Este objeto necesita «source» y «target». Si es otro tipo de tabla, guárdala como CSV.
roster-json-together = Pon las parejas que deben ir juntas en su propia lista, bajo «together».
roster-json-long-pair = Una pareja tiene dos personas, pero esta lista tiene más. Escribe parejas, o pon cada equipo en su propia línea, sin corchetes.
roster-json-no-node = Ningún nodo tiene este ID ni esta posición. Corrige el dato o añade el nodo.
roster-dot-form = DOT debe tener la forma «graph { "{" } a -- b { "}" }», sin nada alrededor.
roster-dot-name = Aquí DOT necesita un nombre. Ponlo entre comillas dobles si tiene espacios o símbolos.
roster-dot-subgraph = Aquí un subgrafo necesita «{ "{" }».
roster-dimacs-counts = DIMACS necesita una línea de totales, como «p edge 4 2», antes de las parejas.
roster-dimacs-pair = Esta línea de DIMACS debe ser una pareja, como «e 1 2».
roster-no-counts = La primera línea debe indicar el número de personas y el número de parejas, como en «5 3».
roster-out-of-range = Una pareja necesita dos números de { $first } a { $last }.
roster-matrix-labels = Cada etiqueta de una matriz debe ser un nombre distinto.
roster-matrix-no-name = Esta fila necesita un nombre al principio.
roster-matrix-not-square = Una matriz debe ser cuadrada, pero esta fila no encaja en una matriz de { $size } por { $size }.

roster-row-too-long = Una fila tiene { $value } celdas. Usa como máximo { $limit }.

## Wrong options

roster-bad-delimiter = El separador no puede estar vacío ni contener comillas o saltos de línea.
roster-same-columns = columns debe tener dos columnas distintas, como [0, 1].
roster-no-such-column = columns pide la columna { $column }, pero la última es la { $last }, contando desde 0.
roster-roles-and-columns = Indica roles o columns, pero no ambos.
roster-roles-without-table = Solo una tabla admite roles. Quita roles o format.
roster-no-people-column = Al menos una columna debe contener personas. Elige «Persona» para una de ellas.
roster-bad-encoding = encoding debe ser una etiqueta como «utf-8» o «windows-1250». Es { $label }.

## Files and formats that are not read

roster-save-as-csv = Guarda los nombres como CSV, o copia las celdas y pégalas aquí.
roster-file = { $kind ->
    [ods] Es un libro de OpenDocument (.ods), que no se puede leer aquí.
    [numbers] Es un libro de Numbers (.numbers), que no se puede leer aquí.
    [docx] Es un documento de Word (.docx), que no se puede leer aquí.
    [xlsx] Es un libro de Excel (.xlsx), que no se puede leer aquí.
    [xls] Es un libro de Excel (.xls) u otro documento de Office, que no se puede leer aquí.
    [pdf] Es un PDF, que no se puede leer aquí.
    [rtf] Es texto enriquecido (.rtf), que no se puede leer aquí.
    [gzip] Es un archivo gzip, que no se puede leer aquí.
    [picture] Es una imagen, que no se puede leer aquí.
    [xml-workbook] Es un libro guardado como XML, que no se puede leer aquí.
    [xml] Es XML o HTML, que no se puede leer aquí.
   *[zip] Es un archivo zip o un libro de hojas de cálculo, que no se puede leer aquí.
  } { roster-save-as-csv }
roster-binary = Este archivo no es de texto simple, o está en UTF-16 y no lo indica. Guárdalo como CSV o elige su alfabeto (codificación).
roster-matrix-market = Es un archivo de Matrix Market, que no se puede leer aquí. Borra todas las líneas anteriores a las parejas y vuelve a intentarlo.
roster-graph-format = El formato { $format } no se puede leer aquí. Abre el archivo en Gephi, NetworkX o igraph, y exporta sus aristas como CSV con las columnas Source y Target.
roster-apart-and-together = Una regla separa a { $first } de { $second }, y otra exige que vayan en el mismo grupo. Quita una de las dos reglas.
