## Rules that cannot be used

plan-too-many-people = Hay { $value } personas, pero solo se pueden formar grupos con { $limit } como máximo. Quita a algunas.
plan-trips-out-of-range = El número de grupos debe estar entre { $least } y { $most }. Es { $trips }.
plan-seats-length = Hay { $trips } grupos, pero se indican plazas para { $count }. Escribe un número para todos los grupos, o uno para cada uno.
plan-rule-names-nobody = Una regla nombra a alguien que no está en la lista.
plan-pinned-to-no-trip = { $person } tiene plaza fija en un viaje que no existe. Solo hay { $trips } viajes.
plan-breaks-rules = El plan no cumple las reglas. Haz un plan nuevo.
plan-must-be-pin = { $name } debe ser un array con una persona y un viaje.
plan-unknown-person = { $name } nombra a { $person }, que no está en la lista. Revisa cómo se escribe o añade a esa persona a la lista.

## Rules that contradict each other

plan-trip-number = el viaje { $number }
plan-seats = { $seats ->
    [one] { $seats } persona
   *[other] { $seats } personas
  }
plan-too-few-seats = Hay { $count ->
    [one] { $count } persona
   *[other] { $count } personas
  }, pero entre todos los grupos solo hay lugar para { plan-seats }. Añade plazas o grupos.
plan-pinned-twice = { $person } tiene plaza fija en { $trip } y también en { $other }. Quita una de las dos.
plan-pinned-apart = { $first } tiene plaza fija en { $trip } y { $last } la tiene en { $other }, pero { $people } deben ir en el mismo grupo. Quita una plaza fija o una regla de juntar.
plan-too-many-together = { $people } deben ir en el mismo grupo, pero ninguno admite más de { plan-seats }. Quita una regla de juntar o permite grupos más grandes.
plan-too-many-pinned = Las plazas fijas y las reglas de juntar ponen a { $people } en { $trip }, pero ahí solo hay lugar para { plan-seats }. Quita una regla o permite un grupo más grande.
plan-no-packing = { $even ->
    [true] Los tamaños de los grupos pueden diferir como máximo en uno, pero ningún plan así cumple estas reglas: { $rules }. Quita una regla o indica el número de plazas.
   *[false] Ningún plan respeta las plazas y cumple estas reglas: { $rules }. Quita una regla o añade plazas.
  }
plan-rule-together = ({ $people }) en el mismo grupo
plan-rule-pinned = ({ $people }) en { $trip }
