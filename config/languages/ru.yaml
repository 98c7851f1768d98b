# Russian.

infoboxes:
  text_fields+: [имя, название, подпись, описание, цвет, код, коды, индекс, индексы, идентификатор, окато, като]
  date_fields+: [дата, год]

articles:
  layout_fields+: [описание изображения, ширина изображения, размер изображения, подпись, цвет фона]

passages:
  source_headings: [Литература, Источники]
  mixed_source_headings: [Библиография]
