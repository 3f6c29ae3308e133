## Opening a file in <two-trips>

files-open = Open a file
files-drop = Drop the file to read it
files-reading = Reading { $name }…
files-not-opened = { $name } was not opened. { $why }
files-too-large = It is larger than { $megabytes } MB. Save only the names, as CSV.
files-large-workbook = Its sheets are larger than { $megabytes } MB. Save the one that you need as CSV.
files-damaged-workbook = The workbook is damaged. Save it again, or copy the cells and paste them in.
files-empty = It is empty. Choose a file that has names in it.
files-unreadable = Choose a file, such as a CSV, and not a folder.
files-open-anyway = Open it anyway, to fix the text
files-uncomputed = Cell { $cell } has a formula with no saved value. Open the workbook in a spreadsheet, and save it again.
files-which-sheet = Which part of { $name } has the people?
files-sheet = { $filtered ->
    [true] { $name } without its hidden rows ({ files-rows })
   *[false] { $name } ({ files-rows })
  }
files-rows = { $rows ->
    [one] 1 row
   *[other] { $rows } rows
  }
files-encoding = If letters look wrong, choose the file's alphabet
files-encoding-name = { $label ->
    [UTF-8] Unicode (UTF-8)
    [UTF-16LE] Unicode (UTF-16)
    [windows-1252] Western European
    [macintosh] Western European (Mac)
    [windows-1250] Central European
    [windows-1257] Baltic
    [windows-1251] Cyrillic
    [windows-1253] Greek
    [windows-1254] Turkish
    [windows-1255] Hebrew
    [windows-1256] Arabic
    [windows-1258] Vietnamese
    [windows-874] Thai
    [GBK] Chinese (simplified)
    [Big5] Chinese (traditional)
    [Shift_JIS] Japanese
    [EUC-KR] Korean
   *[other] { $label }
  }
