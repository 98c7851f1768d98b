# Japanese.

counts:
  min_form_length: 1 # one character is often a whole name

articles:
  layout_fields+: [画像*, キャプション]

passages:
  source_headings: [参考文献, 関連文献, 参考資料]
