## The iframe page and the saved file

embed-title = Problema de Triptych
embed-puzzle = { $kind ->
   *[dominoes] Cadena de dominó
    [trips] Dos viajes
    [trominoes] Tablero de trominós
  }
embed-homework = Tarea: { $puzzle }
embed-no-state = Esta dirección no contiene ningún problema. En el laboratorio de Triptych, pulsa «Compartir» y copia todo el fragmento de código.

## Handing in

embed-moves = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
  }
embed-verdict = { $verdict ->
    [correct] Correcto
    [not-fewest] No es el mínimo
   *[incomplete] Incompleto
    [wrong] Incorrecto
  }
embed-attempt = Este trabajo tiene { embed-moves }. Resultado: { embed-verdict }.
embed-predictions = Tus predicciones. { $score }
embed-hand-in = Para entregar
embed-hand-in-how = Cuando termines, pulsa «Copiar» y envía el texto copiado a tu docente.
embed-send-how = Cuando termines, pulsa «Enviar» y elige cómo hacérselo llegar a tu docente.
embed-your-name = Tu nombre
embed-send = Enviar
embed-choose-first = Antes de entregar, elige arriba con qué trabajo te quedas.
embed-not-saved = Este navegador no guarda tus jugadas. Copia el texto de abajo antes de salir de esta página.
embed-copy = Copiar
embed-copied = Copiado
embed-copy-by-hand = Pulsa Ctrl+C

## Work that was saved earlier

embed-started = Esta tarea ya se empezó en este navegador.
embed-finished = Esta tarea ya se terminó en este navegador.
embed-continue = Continuar ({ embed-moves })
embed-open-other = Abrir otro intento con { embed-moves }
embed-start-again = Empezar de nuevo
embed-stay = Conservar lo que hay en pantalla
embed-resumed = Esta tarea ya se empezó en este navegador. Solo cuentan las primeras respuestas, así que se conservan. Si empiezas de nuevo, tu docente lo verá.
embed-mine = Son mis respuestas
embed-someone-else = Soy otra persona: empezar de nuevo
