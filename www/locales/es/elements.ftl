## Errors

elements-cannot-start = No se pudo iniciar el problema. Necesita WebAssembly, y la política de seguridad de contenido debe permitir 'wasm-unsafe-eval' en script-src. ({ $cause })
elements-other-puzzle = Este estado pertenece a <{ $owner }> y no se puede abrir en <{ $here }>.
elements-wrong-item = { $name } debe ser un texto o un array como { $example }, pero { $name }[{ $index }] no tiene esa forma.
elements-no-png = El navegador no pudo crear un PNG de este dibujo.

## The frame

elements-loading = El dibujo se está cargando.
elements-no-picture = No hay dibujo.
elements-no-answer = Aún no hay respuesta para estos datos
elements-mode = Modo
elements-mode-solve = Resolver
elements-mode-watch = Ver
elements-mode-play = Jugar
elements-panel = Respuesta y controles
elements-change-puzzle = Cambiar el problema
elements-targets = Objetos del dibujo
elements-keys = { $mode ->
    [watch] Las flechas izquierda y derecha retroceden y avanzan un paso. Espacio reproduce. [ y ] saltan de fase. Las flechas arriba y abajo recorren el dibujo.
    [ask] Las flechas mueven. Enter selecciona. [ y ] saltan de fase.
    [frozen] Pulsa Enter para recorrer el dibujo. Después, las flechas mueven, Enter selecciona y Escape sale.
    [play] Las flechas mueven. Enter selecciona. Control+Z deshace una jugada.
   *[solve] Las flechas mueven. Enter selecciona.
  }

## Someone's own answer

elements-check-answer = Comprueba tu respuesta
elements-your-answer = Tu respuesta, o lo que imprimió tu programa
elements-show-solver = Mostrar la solución
elements-show-own = Mostrar mi respuesta

## The camera

elements-camera-keys = Las teclas más y menos acercan y alejan. 0 muestra todo el dibujo. Mayús con una flecha mueve la vista.
elements-zoom = Zoom
elements-zoom-in = Acercar
elements-zoom-out = Alejar
elements-fit = Ajustar
elements-pan-left = Mover la vista a la izquierda
elements-pan-right = Mover la vista a la derecha
elements-pan-up = Subir la vista
elements-pan-down = Bajar la vista

## Watch mode

elements-player = Reproductor
elements-first-step = Primer paso
elements-previous-phase = Fase anterior
elements-step-back = Paso anterior
elements-play-steps = Reproducir los pasos
elements-pause = Pausa
elements-step-forward = Paso siguiente
elements-next-phase = Fase siguiente
elements-last-step = Último paso
elements-step = Paso
elements-speed = Velocidad
elements-speed-factor = { $factor }×
elements-this-step = Este paso
elements-position = paso { $step } de { $last }
elements-pseudocode = Pseudocódigo
elements-none = nada
elements-more = y { $count } más

## Predicting the steps

elements-ask = Predecir los pasos
elements-ask-how = Avanza paso a paso o ve directamente a la siguiente pregunta. Solo cuenta tu primera respuesta.
elements-ask-nothing = Esta ejecución no tiene pasos que predecir.
elements-ask-question = Pregunta { $number }.
elements-ask-score = { $finished ->
    [true] Total de aciertos: { $score } de { $asked }
   *[false] Aciertos: { $score } de { $asked }
  }
elements-ask-next = Siguiente pregunta
elements-ask-again = Intentar de nuevo
elements-ask-end = Ir al final
elements-ask-position = paso { $step }

## Play mode

elements-impossible = Es imposible
elements-undo = Deshacer
elements-redo = Rehacer
elements-restart = Reiniciar
elements-hint = { $grade ->
   *[0] Pista
    [1] ¿Por qué?
    [2] Ver jugada
    [3] Hacer jugada
  }
elements-go-back = Volver allí
elements-thinking = Pensando…
elements-hints-used = { $count ->
    [one] 1 pista usada
   *[other] { $count } pistas usadas
  }

## Copying and saving

elements-copied = Copiado.
elements-copy-by-hand = Esta página no tiene permiso para usar el portapapeles. Copia el texto de aquí.
elements-saved = Se guardó como { $name }.
elements-saved-or-copy = Si no se guardó { $name }, copia el texto de aquí.
elements-text-to-copy = Texto para copiar
elements-close = Cerrar
