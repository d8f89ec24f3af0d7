## Lo que se ha leído

list-entries =
    { $count ->
        [one] 1 opción
       *[other] { $count } opciones
    }
list-equal = { $chance } cada una ({ $percent })
list-weighted = la probabilidad depende del peso
list-weighted-with-zeros =
    la probabilidad depende del peso; { $count ->
        [one] 1 tiene peso 0 y no puede salir
       *[other] { $count } tienen peso 0 y no pueden salir
    }
list-name = Nombre
list-weight = Peso
list-folded = No se muestran { $count } opciones intermedias.
list-line = de la línea { $line }
list-position = de la posición { $position }
list-standard-input = la entrada
list-prompt =
    Escribe o pega la lista, con una opción en cada línea.
    Para terminar, pulsa { $keys } en una línea vacía.
left-out =
    { $count ->
        [one] 1 fila queda fuera
       *[other] { $count } filas quedan fuera
    }
left-out-line = Línea
left-out-reason = Motivo
left-out-lines =
    { $count ->
        [one] Línea
       *[other] Líneas
    } { $lines }: { $why }.

## Notas

note-duplicates =
    { $count ->
        [one] Una opción aparece
       *[other] { $count } opciones aparecen
    } más de una vez: { $names }. { $effect }
list-all-count = Cada aparición suma probabilidad, pero nadie sale dos veces.
    .terminal = Para contar solo la primera, usa --unique.
    .page = Para contar solo la primera, marca «{ unique }».
list-each-takes-a-place = Cada aparición ocupa su propio puesto.
    .terminal = Para dejar solo la primera, usa --unique.
    .page = Para dejar solo la primera, marca «{ unique }».
list-first-counts = Solo cuenta la primera aparición.
note-near-duplicates = Hay nombres que solo se distinguen por mayúsculas o espacios, como «{ $first }» y «{ $second }». Cuentan por separado; si son la misma persona, escríbelos igual.
note-empty-ids =
    { $count ->
        [one] Una fila no tiene identificador, y cuenta
       *[other] { $count } filas no tienen identificador, y cada una cuenta
    } como una persona distinta.
note-one-entry = Solo puede salir una opción, así que no hay entre qué elegir.
    .terminal =
        { $likely ->
            [range] Para un intervalo de números, escribe { $range } en su lugar.
            [several] Si son varias opciones, pon cada una en un argumento o en una línea aparte.
           *[nothing] {""}
        }
    .page =
        { $likely ->
            [range] Para un intervalo de números, escribe { $range } en su lugar.
            [several] Si son varias opciones, pon cada una en una línea aparte.
           *[nothing] {""}
        }
note-header = La primera fila se ha tomado como encabezado, porque dice «{ $heading }».
    .terminal = Para que participe, usa --no-header.
note-no-header = La primera fila, en la línea { $line }, participa como las demás.
    .terminal = Si es un encabezado, usa --header; si no, --no-header quita esta nota.
note-title-rows = La línea { $line } se ha tomado como encabezado, porque dice «{ $heading }».
    .terminal = Para que participen ella y las anteriores, usa --no-header.
note-looks-like-table = Esto parece una tabla, pero cada línea entera cuenta como un nombre.
    .terminal = Para leer solo los nombres, indica su columna con --column.
note-tickets-unused = La columna «{ $column }» tiene números, que no cambian las probabilidades.
note-sheet = Hay varias hojas con datos y se ha leído la primera visible, «{ $sheet }». El libro tiene: { $sheets }.
    .terminal = Para leer otra, usa --sheet.
    .page = Para leer otra, elígela en «{ sheet }».
note-hidden-sheet = Todas las hojas visibles están vacías, así que se ha leído la hoja oculta «{ $sheet }».
note-encoding = El texto no es Unicode y se ha leído como { $encoding }, con lo que sale «{ $word }».
    .terminal = Si está mal, indica su codificación con --encoding, o guárdalo como UTF-8.
    .page = Si está mal, elige otra en «{ encoding }».
note-left-out = { left-out }. { $parts }
note-nobody-excepted = Ninguna de las personas que hay que excluir, como «{ $name }», está en esta lista.
note-nobody-filtered = La condición sobre la columna «{ $column }» no excluye a nadie. Esa columna tiene: { $cells }.

## Dudas

error-in-doubt = { $doubt }
doubt-row =
    «{ $name }» (línea { $line }){ $after ->
        [0] {""}
        [1] {" "}y
       *[other] ,
    }
doubt-more-rows = { $count } más
doubt-total =
    { $count ->
        [one] { $rows } se llama como un total, pero puede ser alguien. ¿Participa?
       *[other] { $rows } se llaman como totales, pero pueden ser personas. ¿Participan?
    }
doubt-unmarked =
    { $count ->
        [one] { $rows } no lleva número ni viñeta, como las demás líneas. ¿Participa?
       *[other] { $rows } no llevan número ni viñeta, como las demás líneas. ¿Participan?
    }
doubt-no-address =
    { $count ->
        [one] { $rows } no tiene dirección, a diferencia de los demás destinatarios. ¿Participa?
       *[other] { $rows } no tienen dirección, a diferencia de los demás destinatarios. ¿Participan?
    }
doubt-leading =
    { $count ->
        [one] { $rows } no tiene nada en «{ $column }», donde cada fila posterior tiene su dato. ¿Participa?
       *[other] { $rows } no tienen nada en «{ $column }», donde cada fila posterior tiene su dato. ¿Participan?
    }
doubt-banner =
    { $count ->
        [one] { $rows } ocupa varias columnas, como un título. ¿Participa?
       *[other] { $rows } ocupan varias columnas, como los títulos. ¿Participan?
    }
doubt-nobody =
    { $count ->
        [one] { $rows } quizá no sea nadie. ¿Entra?
       *[other] { $rows } quizá no sean nadie. ¿Entran?
    }
doubt-group-totals =
    { $count ->
        [one] { $rows } tiene la suma de las filas que le siguen, como el encabezado de un grupo. ¿Entra?
       *[other] { $rows } tienen la suma de las filas que les siguen, como los encabezados de unos grupos. ¿Entran?
    }
doubt-header =
    { $above ->
        [0] La primera fila, «{ $text }», puede ser un encabezado. ¿Lo es?
       *[other] «{ $text }» (línea { $line }) puede ser un encabezado, y las filas anteriores, títulos. ¿Lo es?
    }
doubt-tickets = La columna «{ $column }» tiene números distintos. ¿Son papeletas, de modo que más dan más probabilidad?
doubt-counts = Hay líneas, como «{ $text }», que acaban en un número. ¿Son papeletas, de modo que más dan más probabilidad?
doubt-percentages = Unos pesos son porcentajes, como «{ $percentage }», y otros no, como el «{ $plain }» { $place }. Escríbelos todos de la misma manera.
doubt-split-weight = La línea { $line } tiene más celdas que otras filas. ¿Su peso es { $whole } o «{ $whole },{ $decimals }»? Pon entre comillas dobles los pesos que lleven coma.
doubt-one-id = { $rows } tienen el mismo identificador. ¿Son la misma persona?
    .terminal = Si esa columna no distingue a las personas, indica otra con --id-column.
doubt-one-name = { $rows } tienen el mismo nombre y direcciones distintas. ¿Son la misma persona?
doubt-one-line = «{ $text }» sería la única opción. ¿Son varias?
doubt-several-a-line = Cada línea, como «{ $text }», sería una sola opción. ¿Son varias?
doubt-chat = Líneas como «{ $text }» parecen mensajes de un chat. ¿Entra una vez cada remitente, o cada línea tal cual?
doubt-commas = «{ $text }» acaba en coma. Las opciones se separan con espacios: escríbelas sin comas, y entrecomilla las que lleven un espacio.
doubt-hyphens = ¿«{ $text }» es una opción o un intervalo de números? Los intervalos se escriben con dos puntos seguidos.
doubt-sheet = El libro se guardó con la hoja «{ $shown }» a la vista, y la primera es «{ $first }». ¿Cuál tiene la lista?
doubt-nearly-excepted = Hay que excluir a «{ $name }», y la lista tiene a { $rows }. Si son la misma persona, excluye esa fila.
doubt-which-excepted = { $rows } son personas distintas, y hay que excluir ese nombre. ¿Cuál sigue participando?
    .terminal = Para excluir a una por su identificador, dáselo a --except.
doubt-near-name = «{ $name }» no está en la lista, pero «{ $person }» sí. Si son la misma persona o cosa, escribe el nombre igual en los dos sitios.
    .terminal = Si no lo son, añade --as-is.
    .page = Si no lo son, quita ese nombre.
doubt-all-strangers = Nadie del archivo del sorteo anterior está en esta lista. Contiene: { $names }. Escribe los nombres igual en los dos, o usa otro archivo.
doubt-all-differ = No hay dos personas que coincidan en «{ $column }», así que su regla no cambiaría nada. Elige otra columna.
doubt-all-equal = Todos coinciden en «{ $column }», así que su regla no cambiaría nada. Elige otra columna.

## Rechazos: elegir filas

error-not-a-filter = «{ $filter }» no es una condición. Escribe una columna, un signo y un valor, como en Pagado=sí, Nombre!= o Edad>=18.
error-filter-needs-a-number = Solo los números son mayores o menores que otros, y «{ $value }» no lo es. Escríbelo como 18 o 2,5.
error-filter-meets-a-word = «{ $text }», en la línea { $line }, se compara con un número y no lo es claramente. Corrígelo o excluye esa fila.
error-filtered-away = Ninguna fila cumple todas las condiciones. La columna «{ $column }» tiene: { $cells }.
error-nobody-to-except = Hay que excluir a «{ $name }», pero no está en la lista. Los nombres más parecidos son: { $names }.
error-no-such-line = No hay ninguna fila que conservar en la línea { $line }.
    .terminal = Indica una línea de las que muestra «tirada list».
error-not-a-result = Esto no es un resultado guardado por Tirada: no tiene ganadores. Usa el resultado de un sorteo, o una lista.
error-nobody-in-file = No nombra a nadie a quien excluir. Comprueba que es el archivo correcto.

## Rechazos: la lista y su archivo

error-no-entries = No hay nada que sortear. Indica al menos una opción.
error-names-among-weights = No hay nada que sortear, y «{ $name }» se ha tomado como un peso.
    .terminal = Pon los nombres antes de --weights.
error-list-backward-range = El intervalo { $low }..{ $high } va hacia atrás. Pon primero el número menor.
error-ranges-overlap = { $first } y { $second } se solapan, y el número { $number } entraría dos veces. Cambia uno de ellos.
error-option-is-file = «{ $path }» es un archivo, y sería la única opción. Para leer la lista que contiene, pon --from delante.
error-options-and-file = Hay a la vez un archivo y opciones escritas, como «{ $option }». Indica las opciones o --from, no las dos cosas.
error-options-have-no-columns = Las opciones escritas no tienen columnas, encabezado ni hojas.
    .terminal = Para leer una tabla, indica su archivo con --from.
error-cannot-read = No se pudo leer { $path }: { $reason }.
error-not-text = Esto no es texto: la línea { $line } contiene un carácter NUL. Guarda la lista como texto UTF-8, CSV, .xlsx u .ods.
    .terminal = Si es UTF-16 sin marca de orden de bytes, añade --encoding utf-16le.
error-broken-encoding = El texto está dañado en la línea { $line }, o mezcla dos codificaciones, y los nombres saldrían mal. Vuelve a escribir esa línea y guarda el archivo como UTF-8.
error-no-such-encoding = No existe la codificación «{ $encoding }». Algunas habituales son utf-8, windows-1252, windows-1250, windows-1251 y macintosh.
error-unsupported-format = No se pueden leer listas de archivos { $format }. Guarda la lista como texto sin formato, CSV, .xlsx u .ods.
error-old-workbook = Este archivo de Office tiene contraseña, está dañado o no es un libro. Ábrelo y guarda la lista como .xlsx, .ods o CSV, sin contraseña.
error-damaged-workbook = El archivo está dañado, tiene contraseña o no es en realidad un libro. Ábrelo con una hoja de cálculo y guárdalo de nuevo como .xlsx, .ods o CSV.
error-no-sheets = Es un archivo comprimido o un documento, no un libro. Guarda la lista como texto sin formato, CSV, .xlsx u .ods.
error-not-a-workbook = Esta lista es texto, y solo los libros tienen hojas.
    .terminal = Quita --sheet.
error-no-such-sheet = No existe la hoja «{ $sheet }». El libro tiene: { $sheets }.

## Rechazos: tablas

error-unclosed-quote = En la línea { $line } se abren unas comillas (") que no se cierran, y se tragarían las filas siguientes. Ciérralas o quítalas.
error-ambiguous-separator = Desde la línea 1, todas las filas llevan «{ $mark }» y un espacio, que pueden separar dos columnas o ser parte de los nombres.
    .terminal = Si cada línea es un nombre, ponlo entre comillas dobles, o guarda la lista como .txt y no indiques columna. Si son columnas, añade como primera línea sep={ $mark }
error-extra-cells = La fila de la línea { $line } tiene más celdas que columnas hay en la tabla. Si un nombre o un peso lleva coma, ponlo entre comillas dobles.
error-which-column = La tabla tiene varias columnas: { $columns }.
    .terminal = Indica la de los nombres con --column, por su número o su encabezado.
error-no-such-column = No existe la columna «{ $column }». Las columnas son: { $columns }.
    .terminal = Indica una por su número o su encabezado.
error-column-gone = La lista ya no tiene la columna «{ $column }» que se eligió. Elige otra, o ninguna.
error-column-not-on-sheet = Esta hoja no tiene la columna «{ $column }». Sus columnas son: { $columns }. { $sheet }
error-ambiguous-column = Las columnas { $first } y { $second } se llaman «{ $column }». Indica por su número la que quieres.
error-header-needed = La columna «{ $column }» se indica por su encabezado, así que la tabla debe tenerlo.
    .terminal = Da el número de la columna, o quita --no-header.
error-missing-name = La fila de la línea { $line } tiene datos pero no nombre.
    .terminal = Añade el nombre, o excluye esas filas con --where 'COLUMNA!=', con la columna de los nombres.
error-failed-formula = Una fórmula { $place } da error o no tiene guardado su resultado. Abre el archivo con una hoja de cálculo, corrige el error si lo hay y vuelve a guardarlo.
error-uncalculated-formula = Una fórmula { $place } no se ha calculado nunca. Abre el archivo con una hoja de cálculo, recalcúlalo (en LibreOffice: Datos, Calcular, Recálculo incondicional) y vuelve a guardarlo.

## Rechazos: pesos

error-negative-weight = Un peso no puede ser negativo.
error-all-weights-zero = Todos los pesos son 0, así que nadie puede salir. Da peso al menos a una opción.
error-weights-twice = Los pesos se dan de dos maneras.
    .terminal = Quédate con --weights, con --weight-column o con --weights-in-names.
error-weights-are-ids = Una misma columna no puede dar los pesos y los identificadores. Indica una distinta para cada cosa.
error-counts-among-columns = Los números tras los nombres solo se leen en una lista de una columna. Elige en su lugar la columna de las papeletas.
error-blocks-overlap = Los pesos son tramos de papeletas, y la { $number } está a la vez en el { $first } y en el { $second }. Dásela a uno solo.
error-weights-miscounted = El número de pesos ({ $weights }) no coincide con el de opciones ({ $entries }). Da un peso por opción, en el mismo orden.
error-missing-weight = Falta el peso { $place }. Escríbelo, con 0 si esa opción no debe salir.
error-unreadable-weight = El peso «{ $text }» { $place } no es un número. Escríbelo como 3 o 1,5 o 3/5 o 60%.
error-weight-below-zero = El peso «{ $text }» { $place } es negativo. Pon 0 si esa opción no debe salir.
error-weight-is-date = El peso { $place } es una fecha o una hora, { $text }: las hojas de cálculo convierten así 1/2. Da formato de número a la celda y vuelve a escribirlo.
error-ambiguous-weight = El peso «{ $text }» { $place } puede llevar decimales o miles, y las probabilidades dependen de ello. Escríbelo como { $small } o como { $large }.

## Rechazos: límites

error-list-too-large = La lista pasa de { $megabytes } MB, que es el límite. Deja solo las filas y columnas que necesita el sorteo.
error-too-many-entries = La lista tiene más de { $millions } millones de opciones, que es el límite. Usa una más corta.
error-too-many-cells = La tabla tiene más de { $columns } columnas o de { $millions } millones de celdas con datos, que son los límites. Deja solo las columnas que necesita el sorteo.
error-workbook-too-large = Este libro supera los límites al abrirlo, como el de { $megabytes } MB una vez descomprimido. Guarda como CSV solo la hoja de la lista.
error-weight-too-long = El peso { $place } tiene más de { $limit } caracteres, que es el límite. Redondéalo.

## Arreglos

fix-read-as-lines = Cada línea es un nombre
fix-read-as-columns = Son columnas
fix-read-tickets = Contar los números como papeletas
fix-equal = No lo son: todos con la misma probabilidad
fix-header = Es un encabezado
fix-keep =
    { $count ->
        [one] Que participe la línea { $line }
       *[other] Que participen
    }
fix-as-written = Leerlo tal como está
fix-rewrite = Leerlo como { $entries }
fix-different-people = Son personas distintas
fix-one-person = Son la misma persona
fix-sheet = Leer «{ $sheet }»
fix-no-header = No es un encabezado
fix-leave-out =
    { $count ->
        [one] Excluir la línea { $line }
       *[other] Excluirlas
    }
fix-edit-row = Editar la línea { $line }
