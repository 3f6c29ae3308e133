## Opening a file in <two-trips>

files-open = Abrir archivo
files-drop = Suelta el archivo para leerlo
files-reading = Leyendo { $name }…
files-not-opened = No se abrió { $name }. { $why }
files-too-large = Ocupa más de { $megabytes } MB. Guarda solo los nombres, como CSV.
files-large-workbook = Sus hojas ocupan más de { $megabytes } MB. Guarda como CSV la que necesites.
files-damaged-workbook = El libro está dañado. Vuelve a guardarlo, o copia las celdas y pégalas aquí.
files-empty = Está vacío. Elige un archivo que tenga nombres.
files-unreadable = Elige un archivo, por ejemplo un CSV, y no una carpeta.
files-open-anyway = Abrirlo de todos modos y corregir el texto
files-uncomputed = La celda { $cell } tiene una fórmula sin valor guardado. Abre el libro en un programa de hojas de cálculo y vuelve a guardarlo.
files-which-sheet = ¿En qué parte de { $name } están las personas?
files-sheet = { $filtered ->
    [true] { $name } sin sus filas ocultas ({ files-rows })
   *[false] { $name } ({ files-rows })
  }
files-rows = { $rows ->
    [one] 1 fila
   *[other] { $rows } filas
  }
files-encoding = Si las letras se ven mal, elige el alfabeto del archivo
files-encoding-name = { $label ->
    [UTF-8] Unicode (UTF-8)
    [UTF-16LE] Unicode (UTF-16)
    [windows-1252] Europeo occidental
    [macintosh] Europeo occidental (Mac)
    [windows-1250] Centroeuropeo
    [windows-1257] Báltico
    [windows-1251] Cirílico
    [windows-1253] Griego
    [windows-1254] Turco
    [windows-1255] Hebreo
    [windows-1256] Árabe
    [windows-1258] Vietnamita
    [windows-874] Tailandés
    [GBK] Chino (simplificado)
    [Big5] Chino (tradicional)
    [Shift_JIS] Japonés
    [EUC-KR] Coreano
   *[other] { $label }
  }
