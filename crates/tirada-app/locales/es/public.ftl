## El texto que se publica

public-draw = Sorteo público
post-title = Sorteo público: { $title }
post-numbers = Participantes: { $entries }. Papeletas: { $tickets }. Ganadores: { $winners }. Suplentes: { $reserves }.
post-time = Fecha y hora: { $time }
post-round = Lo decide la ronda { $round } de drand, una fuente pública de números al azar.
post-commitment = Compromiso: { $commitment }
post-promise = Guarda este texto: con él y con Tirada, cualquiera puede comprobar el resultado.

## El resultado

titled-draw = «{ $title }»
public-draw-of = Sorteo público del { $time }
draw-made = el sorteo está hecho
receipt-holds = el comprobante es válido
receipt-matches = el comprobante es válido y coincide con el compromiso
receipt-partly-compared = el comprobante es válido, pero no se ha podido comparar todo el texto publicado
only-the-commitment = Solo se ha comparado el compromiso, no el título, las cifras ni la hora.
post-is-whole = Cada línea del texto publicado está como la escribió Tirada.
only-own-lines = Solo se comparan las líneas de Tirada, y las que están coinciden.
post-other = Sin comparar
post-lacks = No se encuentra
post-stamp = Hora de envío
quoted = «{ $text }»
more-lines = y { $count } más
first-and-next = { $first }, { $next }
two-sentences = { $first } { $second }
line-title = el título
line-numbers = las cifras
line-time = la fecha y la hora
line-round = la ronda
line-address = la dirección de drand
line-commitment = el compromiso
line-promise = la última frase
true-post = Esto es lo que el compromiso fija de verdad:
fact-entries = Participantes
fact-tickets = Papeletas
fact-round = Ronda
fact-time = Fecha y hora
fact-commitment = Compromiso
fact-positions = Posiciones
fact-key = Clave
receipt-proves = El comprobante demuestra que este compromiso fija esta lista, y que con la lista y la ronda firmada por drand salen estos ganadores y no otros.
receipt-cannot-prove = No puede demostrar que el anuncio se hizo antes, ni que solo hubo uno. Comprueba que este compromiso, y ningún otro para este sorteo, se publicó antes de la hora de arriba, y que la lista es correcta.
found-names =
    { $count ->
        [0] Ninguna coincidencia entre los { $all } participantes
       *[other] Coincidencias: { $count } de { $all }
    }
found-everyone = La lista completa
found-advice = Prueba con una parte del nombre, o con tu número de papeleta.
found-near =
    { $count ->
        [one] Este nombre se le parece, y puede ser de otra persona:
       *[other] Estos nombres se le parecen, y pueden ser de otras personas:
    }
found-shown = Solo se muestran los primeros { $count }.
not-drawn = no ha salido
drawn-as =
    { $role ->
        [winner] ganador
       *[reserve] suplente
    } { $place }
drawn-by-rfc3797 = Selección entre { $count } según el RFC 3797. Solo es justa si la lista, en este orden, y la elección de las fuentes se publicaron antes de conocerse sus números.

## Notas

note-past-round = La ronda { $round } es pública desde el { $time }, así que este sorteo no demostrará nada: su resultado ya se puede saber. Para un sorteo de verdad, elige una hora futura.
note-near-round = Faltan { $seconds } s para la ronda. El sorteo no demuestra nada si el texto no se publica antes.
note-distant-round = Faltan { $days } días para la ronda. Revisa la fecha antes de publicarla.
note-names-visible = Quien reciba el comprobante verá todos los nombres de la lista. Para no revelarlos, da a cada persona un número de papeleta y sortea entre los números.
note-namesakes =
    { $count ->
        [one] Un nombre corresponde
       *[other] { $count } nombres corresponden
    } a más de un participante: { $names }. Cada uno puede ganar, y solo su posición en la lista lo distingue.
note-not-compared = Esto no se ha comparado con el compromiso que se publicó, y cualquier organizador puede fabricar un comprobante válido.
    .terminal = Para compararlos, añade --commitment.
    .page = Para compararlos, pégalo en «{ posted-commitment }».
note-post-incomplete = La fecha verdadera del sorteo es el { $time }. { $gaps } Lee tú lo publicado: si da una hora posterior, o se publicó después de esa, el organizador pudo conocer el resultado de antemano.
post-has-others =
    Estas palabras no son de Tirada, y no se han comparado: { $quotes }{ $more ->
        [0] {""}
       *[other] {" "}y { $more } más
    }.
post-lacks-lines = De las líneas de Tirada, no están en su sitio: { $lines }.
list-each-in-place = Cada línea conserva su posición y puede salir.

## Comprobaciones que fallan

error-changed-list = La lista o los parámetros no son los que fijó el compromiso. Ha cambiado un nombre, un peso, su orden, el título, el número de premios o alguno de sus códigos. No te fíes de este archivo: usa el original.
error-changed-round = La ronda no es la que fijó el compromiso. Ha cambiado su número, su hora o alguno de sus códigos. No te fíes de este archivo: usa el original.
error-wrong-signature = La firma no es la de drand para la ronda { $round }. No te fíes de este archivo: usa el original.
error-wrong-winners =
    Los ganadores no son los que da el sorteo: el primero que difiere es el { $role ->
        [winner] ganador
       *[reserve] suplente
    } { $place }. No te fíes de este archivo: usa el original.
error-wrong-commitment = Este comprobante es de un sorteo del { $time }, y no del anunciado: difiere su lista, sus parámetros o su ronda. Su compromiso es { $found }, y el que has dado es { $posted }. Comprueba que has copiado el correcto.
error-post-differs = La fecha verdadera del sorteo es el { $time }. El texto publicado lleva el compromiso de este comprobante, pero no dice lo que el compromiso fija. { $changes } Comprueba que lo has copiado tal como se publicó. Si es así, no te fíes de este sorteo.
post-changed-line = Dice «{ $posted }» donde la línea verdadera es «{ $line }».
error-wrong-round = Este sorteo lo decide la ronda { $announced }, y la respuesta es de la ronda { $given }. { $advice }
error-wrong-beacon = La firma de esta respuesta no es la de drand para la ronda { $round }. { $advice }
fetch-now = Vuelve a copiar la respuesta entera de { $address }
fetch-later = La ronda no sale hasta el { $time }. Después, copia la respuesta entera de { $address }

## Rechazos

what-round = La ronda
error-no-winners = Un sorteo público necesita al menos un ganador.
error-past-time = El { $time } ya ha pasado: ahora es el { $now }. Su resultado ya se puede saber, así que elige una hora futura.
    .terminal = Para una prueba, que no demuestra nada, usa --round { $round }.
    .page = Para una prueba, que no demuestra nada, sortea en la ronda { $round }.
error-round-too-early = Eso es anterior a la primera ronda de drand, del 2023-08-23. Elige una hora futura.
error-round-too-late = Las rondas llegan hasta la { $limit }, al empezar el año 9999. Elige una anterior.
error-title-too-long = Un título tiene hasta { $limit } caracteres. Usa uno más corto.
error-title-not-one-line = El título tiene un salto de línea, un tabulador u otro carácter de control. Escríbelo en una línea.
error-sum-too-long = Los pesos del participante { $position } suman una fracción de más de { $limit } caracteres. Usa pesos más sencillos.
error-announcement-too-large = El anuncio pasaría de { $megabytes } MB, que es el límite. Usa nombres más cortos, como números de papeleta.
error-file-too-large = Este archivo pasa de { $megabytes } MB, más que cualquier anuncio o comprobante. Comprueba que sea el correcto.
error-not-an-announcement =
    { $found ->
        [other] Esto es un comprobante, así que su sorteo ya está hecho. Lo que puedes hacer es verificarlo.
       *[unknown] Esto no es un anuncio de Tirada. Usa el archivo que se guardó al anunciar el sorteo.
    }
error-not-a-receipt =
    { $found ->
        [other] Esto es un anuncio, que aún no tiene ganadores. El organizador lo revela para obtener el comprobante.
       *[unknown] Esto no es un comprobante de Tirada. Usa el archivo que publicó el organizador tras el sorteo.
    }
error-list-is-a-draw = Esto es un archivo propio de Tirada, no una lista. Si es un anuncio, revélalo; si es un comprobante, verifícalo; y si es una copia guardada, recupérala al pie de la página.
error-unknown-version = Este archivo es de la versión { $version }, que esta copia de Tirada no conoce. Usa una más reciente.
error-damaged-file = Este archivo está dañado o se ha editado: { $cause }. Usa una copia nueva del original.
damage-cut-short = se corta en la línea { $line }
damage-missing-field = falta «{ $field }» en la parte que acaba en la línea { $line }
damage-extra-field = «{ $field }» sobra en la línea { $line }
damage-unreadable = la línea { $line } no se puede leer, hacia la columna { $column }
damage-inner-version = el anuncio que contiene es de otro formato o de otra versión
error-not-a-beacon = Esto no es una respuesta de drand, que lleva una ronda y su firma. { $advice }
error-not-a-commitment = Un compromiso es un código de 64 caracteres, del 0 al 9 y de la a a la f. Cópialo entero del texto que se publicó.
error-post-too-long = El texto publicado pasa de { $megabytes } MB. Copia solo el mensaje que anunció el sorteo.
error-empty-source = Hace falta al menos una fuente, y cada una con al menos un número. Da los números que se publicaron.
error-bad-source = Una fuente son números enteros separados por espacios, y «{ $found }» no lo es.
    .terminal = Para fuentes de otro tipo, da la clave entera con --key.
error-ambiguous-source = Esto puede ser una fuente o { $count }, y cada lectura da otros ganadores. Elige la que se anunció.
    .terminal = Cada fuente lleva su propio --source.
    .page = Cada fuente va en su propia línea.
fix-sources =
    { $count ->
        [one] Como una sola fuente.
       *[other] Como { $count } fuentes.
    }
error-pool-too-large = El RFC 3797 selecciona entre { $limit } participantes como mucho. Para una lista más larga, anuncia un sorteo público.
error-weights-in-rfc3797 = El RFC 3797 da a cada línea la misma probabilidad. Quita los pesos, o anuncia un sorteo público, que sí los admite.

## La línea de órdenes

announce-next = Publica ya el texto de arriba, donde los participantes lo vean con su hora. Guarda bien { $path } y no lo compartas: sin él no se puede hacer el sorteo. Después del { $time }, ejecuta:
announce-trial = No publiques esto: su ronda es pública desde el { $time }. Para probar el paso siguiente con { $path }, ejecuta:
reveal-command = tirada reveal { $path } --beacon - --out comprobante.json
reveal-prompt = Después del { $time }, abre esta dirección en un navegador. Pega aquí su respuesta y pulsa Intro:
reveal-waiting = Eso aún no es una respuesta entera. Pégala, o pulsa Intro otra vez para dejarlo.
reveal-next = El comprobante está en { $path }. Publícalo, y cualquiera podrá verificarlo en la página de Tirada o con:
error-missing-beacon = El sorteo necesita la respuesta de drand: guárdala en un archivo y dalo con --beacon. Después del { $time }, está en { $address }
date-lacks-a-time = A «{ $text }» le falta la hora. Indica a qué hora de ese día se hace el sorteo.
time-lacks-a-date = A «{ $text }» le falta la fecha. Indica qué día se hace el sorteo.
error-bad-time = «{ $text }» no es una fecha con su hora. Escríbela como '2030-12-31 20:00', que es hora local, o añade una sola zona: UTC, +01:00 o Europe/Madrid.
error-clocks-change = Ese día hay cambio de hora, y esa hora se repite o no existe. Añade su diferencia con UTC.
error-unknown-zone = TZ indica la zona horaria «{ $name }», que es desconocida. Corrígela, o añade a la hora una diferencia como +01:00.
error-file-exists = { $path } ya existe, y se ha dejado como estaba. Elige otro nombre, o añade --force para sustituirlo sin vuelta atrás.
error-out-is-input = Esta orden también lee { $path }, que se perdería. Elige otro nombre.
error-not-a-file = «{ $path }» no sirve como archivo que guardar. Da el nombre de un archivo nuevo.
