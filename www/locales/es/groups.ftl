## Wrong attributes

groups-must-be-count = El número de grupos debe ser un número entero.
groups-must-be-seats = Las plazas deben ser un número entero, o uno por cada grupo, como en «53, 70».
groups-must-be-names = trip-names debe ser una lista como ["Rojo", "Azul"].
groups-must-be-together = together debe ser una lista de parejas, como [["Ana", "Luis"]].
groups-must-be-pinned = pinned debe ser una lista de personas con sus viajes, contados desde 0, como [["Ana", 0]].
groups-not-a-puzzle = Algunas de estas personas deben ir juntas, así que solo «Resolver» puede mostrarlas. «Ver» y «Jugar» solo separan personas.

## The answer

groups-name = { $name }
groups-numbered = Grupo { $number }
groups-headline-no-clash = { $groups } grupos sin conflictos
groups-headline-clashes = { $clashes ->
    [one] { $groups } grupos con 1 conflicto: { groups-standing }
   *[other] { $groups } grupos con { $clashes } conflictos: { groups-standing }
  }
groups-standing = { $standing ->
    [running] lo mejor hasta ahora
    [stopped] lo mejor que se encontró
   *[proved] el mínimo posible
  }
groups-headline-impossible = No se pueden cumplir todas estas reglas
groups-headline-unknown = Aún no se ha encontrado un plan
groups-reason-unknown = Las reglas dejan tan poco margen que no se sabe si se pueden cumplir todas.
groups-size = { $people ->
    [one] Cada grupo tiene 1 persona.
   *[other] Cada grupo tiene { $people } personas.
  }
groups-sizes = Los grupos tienen entre { $smallest } y { $largest } personas.
groups-reason-no-clash = Se cumplen todas las reglas.
groups-reason-clashes = { $standing ->
    [running] Hay un conflicto cuando dos personas que deberían ir separadas están en el mismo grupo. Ningún plan tiene menos de { $least }, y la búsqueda continúa.
    [stopped] Hay un conflicto cuando dos personas que deberían ir separadas están en el mismo grupo. Ningún plan tiene menos de { $least }. No se sabe si existe un plan mejor.
   *[proved] Hay un conflicto cuando dos personas que deberían ir separadas están en el mismo grupo. Ningún plan que cumpla las demás reglas tiene menos.
  }
groups-clash = { $first } no debería ir con { $second }.
groups-clashes = { $count } conflictos
groups-more-clashes = Solo se muestran los primeros { $count } conflictos. Los archivos guardados los incluyen todos.
groups-no-other = No hay otro plan igual de bueno.
groups-no-other-found = No se encontró otro plan igual de bueno.
groups-unused = Algunas reglas no se usan, porque la persona o el grupo ya no está: { $names }.

## Changing the plan

groups-how = Arrastra un nombre a otro grupo, o elige un nombre y luego un grupo. Elige dos nombres para ponerles una regla.
groups-how-graph = Elige a una persona para moverla. Elige a dos personas para ponerles una regla.
groups-selected = Seleccionaste a { $person }. Elige el grupo al que irá, o a otra persona para ponerles una regla.
groups-two-selected = Seleccionaste a { $first } y a { $second }.
groups-pinned = Ahora { $person } tiene plaza fija en { $group }.
groups-unpinned = { $person } ya no tiene plaza fija.
groups-all-unpinned = Ya nadie tiene plaza fija.
groups-kept-together = Ahora { $first } irá siempre con { $second }.
groups-rule-removed = { $first } ya no tiene que ir con { $second }.
groups-rule-in-text = Esa regla está en tu texto. Quítala allí.
groups-unused-removed = Se quitaron las reglas que no se usaban.
groups-not-changed = No se cambió nada, porque pasaría esto:

## Controls

groups-fewest-clashes = Menos conflictos
groups-make = Formar grupos
groups-roster = Personas y a quiénes separar
groups-count = Grupos
groups-seats = Plazas por grupo
groups-seats-placeholder = Igual tamaño
groups-names = Nombres de los grupos
groups-names-placeholder = Rojo, Azul, …
groups-board = Los grupos
groups-view = Vista
groups-view-lists = Listas
groups-view-graph = Grafo
groups-move = Mover a…
groups-move-here = Mover aquí
groups-move-to = Mover a { $person } a { $group }
groups-is-pinned = plaza fija
groups-stays-with = con { $names }
groups-keep-apart = Separar
groups-keep-together = Juntar
groups-remove-rule = Quitar su regla
groups-unpin = Liberar
groups-unpin-all = Liberar a todos
groups-cancel = Cancelar
groups-remove-unused = Quitar esas reglas
groups-another = Otro plan
groups-back = Volver al problema
groups-key-together = Van juntos

## Printing and saving

groups-print-wall = Imprimir los grupos
groups-print-rules = Imprimir con las reglas
groups-save-workbook = Descargar Excel
groups-with-rules = Imprimir o guardar con las reglas
groups-rules-are-private = Estos documentos dicen a quién hay que separar de quién, y el enlace también. «Imprimir los grupos» da solo los nombres, para ponerlos en la pared.
groups-column-group = Grupo
# A saved table can be opened again, so these two must be headings that crates/roster/src/vocabulary.rs knows.
groups-column-apart = Separar de
groups-column-together = Junto con
groups-column-pinned = Plaza fija
groups-column-clashes = Conflictos
groups-yes = sí
