## Monedas y dados

tool =
    { $tool ->
        [coin] una moneda
       *[die] un d{ $sides }
    }
coin-letters = CX
heads = Cara
tails = Cruz
throws =
    { $tool ->
        [coin] Lanzamientos
       *[die] Tiradas
    }
throw-again =
    { $tool ->
        [coin] lanza otra vez
       *[die] tira otra vez
    }
meaning = Resultado
option = Opción
options = Opciones
numbered-option = opción { $number }
combinations-go-on = Solo se muestran las { $shown } primeras opciones. Las otras { $count } siguen del mismo modo.
flips-made = { $count } lanzamientos
heads-and-tails = cara { $heads }, cruz { $tails }
first-flips-shown = Estos son los { $count } primeros.

## Planes

plan-for =
    { $count ->
        [one] Una opción
       *[other] { $count } opciones
    } con { $tool }
plan-nothing = no hay nada que elegir
plan-do =
    { $tool ->
        [coin] lánzala
       *[die] tíralo
    } { $count ->
        [1] una vez
        [2] dos veces
       *[other] { $count } veces
    } y busca el resultado
plan-order =
    { $tool ->
        [coin] C es cara y X es cruz, en el orden en que salen.
       *[die] Lee las tiradas en el orden en que salen.
    }
plan-never-repeats = Se usan todas las combinaciones, así que nunca hay que repetir.
plan-repeats =
    La probabilidad de tener que repetir es del { $chance }, así que de media hacen falta { $average } { $tool ->
        [coin] lanzamientos
       *[die] tiradas
    }.
method = Método
method-rule = La regla
method-best-round = Mejor ronda
method-optimal = Óptimo
per-round = Por ronda
repeat = Se repite
average-throws =
    { $tool ->
        [coin] Media de lanzamientos
       *[die] Media de tiradas
    }
costs-with =
    { $tool ->
        [coin] Lanzamientos
       *[die] Tiradas
    } que necesita de media un sorteo justo con { $name }
methods-explained = La regla usa la ronda más corta que da una combinación a cada opción. Una ronda más larga puede salir mejor, porque se repite menos. Ningún método gana al óptimo, el de Knuth y Yao, que no desperdicia ningún lanzamiento.

## Atajos

shortcut-ladder = Una escalera de { $count }
shortcut-ladder-how = Las dos primeras opciones se lo juegan a cara o cruz, la que gana se enfrenta a la tercera, y así hasta el final. Quien entra más tarde tiene que ganar menos veces.
shortcut-bracket = Una eliminatoria de { $count }
shortcut-bracket-how = Las opciones se enfrentan por parejas, a un lanzamiento, hasta que queda una. Si su número no es una potencia de dos, las primeras se saltan una ronda, y eso duplica su probabilidad.
shortcut-leftovers = Las sobras para la primera de { $count }
shortcut-leftovers-how = Cada opción recibe una combinación de lanzamientos, y las que sobran se dan a la primera en vez de repetir. Si el número de opciones no es una potencia de dos, siempre sobra alguna.
shortcut-count = Contar caras entre { $count }
shortcut-count-how = Se lanzan tantas monedas como opciones, menos una, y se cuentan las caras: ninguna es la primera opción, una es la segunda, y así sucesivamente. Con tres opciones o más, las cuentas del medio salen de más maneras que las de los extremos.
shortcut-fair = en este caso el sorteo sí es justo
shortcut-unfair = el sorteo no es justo, por { $ratio } a 1
fair-share = Lo justo sería
worst-ratio = Mayor probabilidad ÷ menor

## Sorteos

winners =
    { $count ->
        [one] Gana
       *[other] Ganan
    }
reserves =
    { $count ->
        [one] Suplente
       *[other] Suplentes, por orden
    }
order = Orden
team = Equipo { $number }
name-with-line = { $name } (línea { $line })
drawn-by-system = Sorteo entre { $count } con el generador aleatorio del sistema.
drawn-with-seed = Sorteo entre { $count } con la semilla «{ $seed }». La misma lista y la misma semilla dan siempre el mismo resultado.
drawn-with-throws =
    Sorteo entre { $count } con { $tool }{ $used ->
        [0] , sin necesidad de lanzar.
       *[other] : { $throws }.
    }
record-word =
    { $word ->
        [role] Resultado
        [team] Equipo
        [place] Puesto
        [name] Nombre
        [prize] Premio
        [group] Grupo
        [thing] Asignación
        [match] Partido
        [first] Primero
        [second] Segundo
        [round] Jornada
        [home] Local
        [away] Visitante
        [tier] Prioridad
        [position] Posición en la lista
        [time] Fecha y hora
        [method] Método
        [winner] Ganador
        [reserve] Suplente
       *[other] { $word }
    }
expect-throws =
    { $tool ->
        [coin] Lanzamientos previstos
       *[die] Tiradas previstas
    }, de media: { $usual }.
expect-bent-flips = Los lanzamientos se leen por parejas, lo que es justo con cualquier moneda. Harán falta unos { $usual }, y más cuanto más trucada esté.
ask-throw =
    { $tool ->
        [coin] Lanzamiento { $number }: ¿cara o cruz?
       *[die] Tirada { $number }: ¿qué ha salido (1-{ $sides })?
    }
pair-counts-as = esta pareja vale como { $face }
pair-discarded = una pareja igual se descarta
pair-half-done = Falta la otra mitad de la pareja.
last-one-left = Solo queda
so-far-open = De momento, { $throws }: aún no hay nada decidido.
so-far-again = De momento, { $throws }: habrá que repetir esta ronda cuando acabe.
so-far-one =
    De momento, { $throws }: saldrá { $first }{ $again ->
        [yes] , o habrá que repetir.
       *[no] .
    }
so-far-two =
    De momento, { $throws }: saldrá { $first } o { $last }{ $again ->
        [yes] , o habrá que repetir.
       *[no] .
    }
so-far-some =
    De momento, { $throws }: saldrá una opción desde { $first } hasta { $last }{ $again ->
        [yes] , o habrá que repetir.
       *[no] .
    }

note-zero-weight = Las opciones de peso 0 nunca salen, así que quedan fuera: { $count } en total.
note-namesakes-drawn =
    { $count ->
        [one] Varias opciones se llaman «{ $name }». La que ha salido está en la línea { $line } de la lista.
       *[other] Hay opciones con el mismo nombre. Estas son las líneas de las que han salido, en el orden mostrado: { $lines }.
    }
note-weights-do-not-balance = Los pesos no equilibran los equipos: solo adelantan a una opción en el orden en que se reparten.
note-unused-throws = El sorteo acabó antes que los lanzamientos. Sin usar: { $count }.

## Rechazos

what-options = El número de opciones
what-flips = El número de lanzamientos
what-winners = El número de ganadores
what-reserves = El número de suplentes
what-teams = El número de equipos
what-team-size = El tamaño de un equipo
error-too-few-entries = Se piden { $wanted } en total, y de la lista solo pueden salir { $eligible }, sin repetir. Pide menos o añade opciones.
error-too-many-teams = Para { $teams } equipos hacen falta al menos otros tantos participantes, y la lista tiene { $eligible }. Pide menos equipos.
error-too-few-sides = Un dado para sortear necesita al menos dos caras.
error-bad-tool = «{ $text }» no es una moneda ni un dado.
    .terminal = Escribe coin, o una d y hasta { $most } caras.
    .page = Escribe en «{ how-many-sides }» un número entero, hasta { $most }.
error-no-such-face = Un d{ $sides } no tiene la cara «{ $face }». Escribe números enteros del 1 al { $sides }, separados por espacios.
error-no-such-flip = «{ $found }» no se lee como cara o cruz. Escribe C o cara, y X o cruz.
error-too-few-throws = Los lanzamientos se acabaron antes de decidir el sorteo. Añade al menos { $at_least } más.
error-bent-die = Emparejar lanzamientos corrige una moneda trucada, pero no sirve con un dado. Usa una moneda, o fíate del dado.
error-no-randomness = El sistema no ha dado números aleatorios. Sortea con una semilla, o con una moneda o un dado de verdad.
error-too-many-options = Este atajo se calcula hasta { $limit } opciones. Usa menos.
error-too-many-plans = En una tabla caben hasta { $limit } planes. Usa un rango más corto.
error-too-many-flips = Se hacen hasta { $limit } lanzamientos de una vez. Pide menos.

