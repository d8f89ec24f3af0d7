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
turns-round = Ronda { $round }
turns-left =
    { $count ->
        [0] no queda nadie
        [one] queda 1
       *[other] quedan { $count }
    }
tier = prioridad { $tier }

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
        [one] Un nombre de las parejas anteriores no está
       *[other] { $count } nombres de las parejas anteriores no están
    } en la lista, y sus parejas no cuentan: { $names }.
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
reason-many-apart = para separar a { $people } hacen falta { $count } equipos
reason-many-together = { $people } deben ir en el mismo equipo, y en ninguno caben más de { $most }
reason-together-and-apart = una regla junta a { $people }, y otra lo impide
reason-together-and-spread = { $people } deben ir en el mismo equipo, y cada uno admite como mucho { $most } con «{ $value }» en «{ $column }»
reason-together-and-band = { $people } deben ir en el mismo equipo, y están en la misma franja de «{ $column }»
reason-uneven-total = el total de «{ $column }» no se puede repartir tan por igual. Admite una diferencia mayor
reason-outlier = cualquier equipo con { $person } queda demasiado lejos de los demás en «{ $column }». Admite una diferencia mayor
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
