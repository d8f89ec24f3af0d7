## Nombres en una frase

one-name = { $name }
names-and-before-i = { $first } e { $last }
names-and-others = { $first } y { $count } más
in-file = { $file }: { $text }

## Amigo invisible

secret-santa = Amigo invisible
giver = Regala
receiver = Recibe
santa-shown = { $count } regalos
santa-sealed = { $count } sobres cerrados
santa-what-next = Nadie ha visto quién regala a quién.
    .terminal = Envía a cada persona el archivo con su nombre. pairs.csv tiene todas las parejas, por si se pierde un sobre y para el --never-from del año que viene: no lo abras si tú también juegas.
envelope-for = Este sobre es solo para
envelope-open = Si eres tú, toca aquí
envelope-gives-to = Tu regalo es para
drawn-with-seed-and-rules = Sorteo entre { $count } con la semilla «{ $seed }».

## Probabilidades

arrangements = Repartos que cumplen las reglas
arrangements-of-teams = Todos son igual de probables. Cuenta quién va con quién, no el número de cada equipo.
who = Nombre
thing = Le toca
first-side = Primero
second-side = Segundo
pairs-folded = Solo se muestran las { $count } primeras parejas.
list-any-prize = Entre { $count }

## Equipos, turnos y prioridades

rule-spread = Repartidos por igual según «{ $column }».
rule-balance = Las sumas de «{ $column }» difieren como mucho en { $within }.
rule-bands = Equilibrados por franjas de «{ $column }».
rule-of-names =
    { $count ->
        [one] Una regla junta o separa
       *[other] { $count } reglas juntan o separan
    } a algunas personas.
rule-closest = Las sumas de «{ $column }» difieren en { $least }, y no hay equipos más igualados.
rule-new-partners =
    Nadie repite compañía { $count ->
        [one] del sorteo anterior
       *[other] de los { $count } sorteos anteriores
    }.
rule-per = Sorteado en cada grupo de «{ $column }».
team-with-sum = Equipo { $number } (suma { $sum })
no-tier = sin número
turns-round = Ronda { $round }
turns-left =
    { $count ->
        [0] no queda nadie
        [one] queda 1
       *[other] quedan { $count }
    }
tier = prioridad { $tier }

## Asignaciones, asientos y torneos

assigned = A quién le toca qué
seating-plan = Plano de la clase
room-front = Delante
rule-never =
    Hay reglas sobre lo que le puede tocar a { $count ->
        [one] una persona
       *[other] { $count } personas
    }.
rule-new-things =
    A nadie le toca lo mismo que en { $count ->
        [one] el sorteo anterior
       *[other] los { $count } sorteos anteriores
    }.
knockout = Eliminatoria
knockout-size =
    { $count } participantes{ $byes ->
        [0] {""}
        [one] , 1 exento
       *[other] , { $byes } exentos
    }
bye = (sin rival)
match = Partido
sheet-part = Parte { $number }
winner-of-part = Quien gane la parte { $number }
rule-ranks = Cabezas de serie según «{ $column }», de menor a mayor, y por sorteo entre iguales.
rule-ratings = Cabezas de serie según «{ $column }», de mayor a menor, y por sorteo entre iguales.
rule-groups = Quienes coinciden en «{ $column }» no se cruzan en la primera ronda.
rule-first-round =
    { $count ->
        [one] Una regla impide
       *[other] { $count } reglas impiden
    } algunos cruces en la primera ronda.
league = Liga
league-size =
    { $rounds ->
        [one] un partido
       *[other] { $matches } partidos en { $rounds } jornadas
    }
league-round = Jornada { $round }
league-round-with-rest = Jornada { $round } (descansa { $name })
home = Local
away = Visitante
rounds-folded = Solo se muestran las { $count } primeras jornadas. El CSV las tiene todas.

## Notas

note-forced-pair =
    Con estas reglas, { $giver } solo puede regalar a una persona{ $others ->
        [0] {""}
        [one] , y lo mismo le pasa a alguien más
       *[other] , y lo mismo les pasa a { $others } más
    }. Quien conozca las reglas puede deducirlo.
note-no-secret =
    { $others ->
        [0] Cualquiera puede
       *[other] { $count ->
            [one] Una persona puede
           *[other] { $count } personas pueden
        }
    } deducir todas las parejas a partir de las reglas y de su propio sobre. Para que haya secreto, añade gente o quita alguna regla.
note-seed-tells-pairs = Quien conozca la semilla, la lista y las reglas puede repetir este sorteo y ver todas las parejas. Para que haya secreto, no uses semilla.
note-people-left =
    { $count ->
        [one] Un nombre de un sorteo anterior no está en la lista, y no cuenta
       *[other] { $count } nombres de sorteos anteriores no están en la lista, y no cuentan
    }: { $names }.
note-things-gone = Esto, de un sorteo anterior, ya no se reparte, y no cuenta: { $names }.
note-seed-within-release = Con reglas, la misma lista, las mismas reglas y la misma semilla solo dan el mismo resultado en esta versión de Tirada.

## Reglas que no se pueden cumplir

error-impossible = Es imposible cumplir todas estas reglas a la vez. Quita o suaviza alguna.
impossible-because = Es imposible cumplir estas reglas: { $reason }.
reason-no-receiver =
    { $givers } no { $count ->
        [one] tiene
       *[other] tienen
    } a quién regalar
reason-few-receivers = { $givers } solo pueden regalar a { $receivers }
reason-no-giver = nadie puede regalar a { $receivers }
reason-few-givers = { $receivers } solo pueden recibir regalo de { $givers }
reason-only-a-swap = dos personas solo pueden regalarse entre sí
reason-cut-off = ningún círculo puede unir a { $people } con el resto y volver
reason-many-apart =
    para separar a { $people } hacen falta { $count } { $places ->
        [things] cosas distintas
        [matches] partidos
       *[teams] equipos
    }
reason-many-together =
    { $places ->
        [things] a { $people } debe tocarles lo mismo, y nada puede tocarle a
       *[teams] { $people } deben ir en el mismo equipo, y en ninguno caben
    } más de { $most }
reason-together-and-apart = una regla junta a { $people }, y otra lo impide
reason-together-and-spread = { $people } deben ir en el mismo equipo, y cada uno admite como mucho { $most } con «{ $value }» en «{ $column }»
reason-together-and-band = { $people } deben ir en el mismo equipo, y están en la misma franja de «{ $column }»
reason-uneven-total = el total de «{ $column }» no se puede repartir tan por igual. Admite una diferencia mayor
reason-outlier = cualquier equipo con { $person } queda demasiado lejos de los demás en «{ $column }». Admite una diferencia mayor
reason-least-difference = las sumas de «{ $column }» difieren en { $least } en los equipos más igualados. Admite esa diferencia, o no pongas ninguna
reason-no-thing =
    a { $people } no { $count ->
        [one] le
       *[other] les
    } puede tocar nada
reason-no-room =
    hay { $count } personas, y { $places ->
        [one] una plaza
       *[other] { $places } plazas
    }
reason-few-places = a { $people } solo les puede tocar { $things }, con sitio para { $places }
reason-no-taker = a alguien debe tocarle { $things }, y a nadie le puede tocar
reason-few-people = a { $needed } personas debe tocarles { $things }, y solo le puede tocar a { $people }
reason-clash =
    { $count ->
        [one] no hay forma de cumplir esta
       *[other] estas { $count } chocan
    }: { $rules }{ $more ->
        [0] {""}
       *[other] ; y { $more } más
    }
clash-both = { $first }; { $last }
clash-apart = separar a { $people }
clash-together = juntar a { $people }
clash-never = a { $person } no le toca { $thing }
error-too-tight = Estas reglas son demasiado estrictas para dar a tiempo con un sorteo justo, y no se hace uno injusto en su lugar. Quita o suaviza alguna.
    .terminal = Con un --time-limit mayor se busca durante más tiempo.
sums-too-tight = Las sumas de «{ $column }» tienen que parecerse demasiado para dar a tiempo con un sorteo justo. Estos equipos sí se pueden sortear por franjas: se ordena a la gente por «{ $column }», y cada equipo recibe su parte de los de arriba, los de en medio y los de abajo.
    .terminal = Para eso, usa --within franjas. También puedes admitir una diferencia mayor, o buscar más tiempo con un --time-limit mayor.
    .page = Para eso, escribe «franjas» como diferencia máxima. También puedes admitir una mayor.
error-cannot-count = Hay demasiados casos distintos para contar los repartos a tiempo. Para sortear no hace falta contarlos.
    .terminal = Con un --time-limit mayor se cuenta durante más tiempo.

## Errores

error-unknown-name = Una regla nombra a «{ $name }», que no está en la lista. Los nombres más parecidos son: { $names }.
    .page = Quita esa regla o corrige la lista.
error-ambiguous-name = «{ $name }» puede ser más de una persona de la lista: { $names }. Escríbelo tal como aparece en ella, o ponles nombres distintos.
error-named-twice = Una regla nombra dos veces a «{ $name }». Nombra a cada persona una sola vez.
error-repeated-person = «{ $name }» está más de una vez en la lista, y aquí cada nombre debe ser una sola persona. Distínguelas, por ejemplo con un apellido.
    .terminal = Si es la misma persona, usa --unique.
    .page = Si es la misma persona, marca «{ unique }».
error-weights-with-rules = Los pesos no se pueden usar con reglas ni con turnos, que tratan a todos por igual. Quita los pesos.
error-throws-with-rules = Una moneda o un dado de verdad no se pueden usar con reglas ni con turnos. Deja que sortee el ordenador, con una semilla si quieres.
error-team-too-large = Para un equipo de al menos { $size } hacen falta otros tantos participantes, y la lista tiene { $eligible }. Pide equipos más pequeños.
error-bad-within = La diferencia máxima debe ser un número de 0 en adelante, como 2 o 0,5, sin separador de miles, o la palabra «franjas», y es «{ $text }».
error-missing-number = La línea { $line } no tiene número en la columna «{ $column }». Rellénalo.
error-unreadable-number = «{ $text }», en la línea { $line } de la columna «{ $column }», no es un número. Escribe uno como 3 o 7,5.
error-ambiguous-number = «{ $text }», en la línea { $line } de la columna «{ $column }», puede tener decimales o miles. Escribe los miles sin separador, o los decimales con una cuarta cifra.
error-empty-prize = El premio { $place } no tiene nombre. Ponle uno.
error-prizes-miscounted = El número de ganadores es { $winners }, y el de premios, { $prizes }. Da un premio por cada ganador.
    .terminal = --prize ya fija el número de ganadores.
error-not-pairs = Esto no es una tabla de dos columnas, quién regala y quién recibe. Si tiene más, titula esas dos «regala» y «recibe».
error-not-places = Esto está vacío, o no es el resultado de un sorteo. Necesita una columna «nombre» y otra «equipo» o «asignación», como los CSV de Tirada.
error-half-a-place = En la línea { $line } falta el nombre, o lo que le tocó. Complétala o bórrala.
error-draws-run-together = «{ $name }» está dos veces, como si un sorteo siguiera a otro. Pon el encabezado encima de cada sorteo, o guarda cada uno en su archivo.
error-draws-side-by-side = La columna «{ $column }» parece otro sorteo. Guarda cada sorteo en su archivo, o borra esa columna.
error-blocks-of-columns = Esto tiene varias columnas y líneas vacías, pero no encabezado, así que no se sabe cuáles son los equipos. Guarda el resultado en CSV, o titula sus columnas «nombre» y «equipo».
doubt-unread-places = Lo que se reparte tiene una columna «{ $column }», que no se tendría en cuenta.
    .terminal = Si son las plazas, indícalo con --places-column. Si no, añade --as-is.
doubt-other-things = Un sorteo anterior no tiene nada de lo que se reparte ahora. Tiene, por ejemplo, «{ $thing }».
    .terminal = Si es lo que querías, añade --as-is.
doubt-no-partners = En uno de los sorteos anteriores no coincidieron dos personas de la lista, así que no cambiaría nada.
    .terminal = Si es lo que querías, añade --as-is.
in-things = En lo que se reparte: { $text }
refusal-in-things = { in-things }
    .terminal = Para ese archivo, usa --to-column en vez de --column.
doubt-first-thing = «{ $thing }», lo primero que se reparte, puede ser un encabezado.
    .terminal = Si lo es, indícalo con --to-column. Si no, añade --as-is.
what-places = El número de plazas de «{ $thing }»
error-unknown-thing = Una regla nombra «{ $name }», que no está entre lo que se reparte. Lo más parecido es: { $names }.
    .page = Quita esa regla o corrige lo que se reparte.
error-repeated-thing = Hay cosas que están más de una vez: { $names }. Ponlas una sola vez. Para que una le toque a más gente, dale más plazas.
error-thing-is-file = «{ $path }» es un archivo, y se tomaría por lo único que se reparte. Para leer las cosas de él, usa --to-from.
error-room-too-large = Una sala tiene como mucho { $limit } filas y { $limit } columnas. Sortea cada mitad por separado.
error-no-opponent = Un torneo necesita al menos dos participantes. Añade alguno.
error-league-too-large = Una liga admite como mucho { $limit } participantes. Sepárala en divisiones.
error-missing-group = La línea { $line } no tiene grupo en la columna «{ $column }». Rellénalo, o deja fuera a esa persona.
error-group-too-small = En el grupo «{ $group }» pueden salir { $eligible }, y se piden { $count }. Pide menos ganadores o suplentes, o deja fuera ese grupo.
error-envelope-too-long = En un sobre caben { $limit } caracteres de mensaje, y otros tantos de los deseos de una persona. Acórtalos.
error-no-such-thing = Una regla nombra la cosa { $thing }, contando desde 0, y solo hay { $things }.
error-half-a-pair = En la línea { $line } falta quién regala o quién recibe. Complétala o bórrala.
error-not-a-turn = La línea { $line }, «{ $text }», no es un número de ronda y un nombre. El archivo se reescribe tras cada turno, así que solo puede tener esas dos columnas, bajo «round,name».
error-turns-in-workbook = Los turnos se guardan en CSV, y esto es un libro de cálculo. Guárdalo como CSV.
error-folder-exists = { $path } ya existe, y se ha dejado como estaba. Elige otro nombre para la carpeta.
error-file-busy = Otra orden lleva usando { $path } más que el límite de tiempo, así que no ha salido nadie. Deja que termine, o detenla, y vuelve a intentarlo.
turn-saved =
    { $count ->
        [one] El turno está anotado
       *[other] Los turnos están anotados
    } en { $path }, así que no repitas el sorteo: { $names }{ $more ->
        [0] {""}
       *[other] ; y { $more } más
    }.
envelopes-saved = Los sobres están guardados en { $path }, así que no repitas el sorteo.
error-too-many-people = Un sorteo con reglas o turnos admite como mucho { $limit } personas. Divide la lista.
error-values-too-fine = Los números que hay que equilibrar tienen demasiadas cifras. Redondéalos.
error-no-such-person = Una regla nombra a la persona { $person }, contando desde 0, y solo hay { $people }.
error-values-miscounted = Una regla tiene { $values } valores para { $people } personas.
