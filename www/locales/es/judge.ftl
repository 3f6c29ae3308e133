## Verdicts

judge-passed = El programa superó los { $cases } casos.
judge-threw = El programa lanzó una excepción: { $error }
judge-too-large = No se puede leer el resultado: es demasiado grande o se contiene a sí mismo.
judge-unreadable = No se puede leer la respuesta. { $error }
judge-not-a-number = El programa debe devolver un número, pero devolvió { $output }.
judge-not-two-lists = El programa debe devolver dos listas de personas, o null (None en Python), pero devolvió { $output }.
judge-not-a-grid = El programa debe devolver una lista de filas, pero devolvió { $output }.
judge-wrong-number = El programa respondió { $output }, pero la respuesta correcta es { $fewest }.
judge-has-split = El programa dijo que no hay reparto, pero sí lo hay.
judge-no-split = No hay ningún reparto para estas personas.
judge-left-out = La persona { $person } no va en ningún viaje.

## Well-known mistakes

judge-maybe-held = Quizá el programa usa como extra una ficha que ya está en la mano.
judge-maybe-double-once = Quizá el programa cuenta una sola vez cada ficha doble. Una doble suma 2 al grado de su valor.
judge-maybe-one-component = Quizá el programa solo explora la primera componente conexa, o supone que solo hay una.
judge-maybe-one-way = Quizá el programa guarda cada pareja en un solo sentido: acierta cuando se invierten las parejas.
judge-maybe-lone = Quizá el programa olvida a las personas que no están en ninguna pareja.
judge-maybe-from-zero = Quizá el programa numera a las personas desde 0. Los números empiezan en 1.
judge-maybe-swapped = Quizá el programa confunde la fila con la columna: su recubrimiento es correcto si se intercambian las del hueco.
