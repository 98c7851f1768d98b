# Chinese.

counts:
  min_form_length: 1 # one character is often a whole name

passages:
  source_headings: [参考文献, 參考文獻, 延伸阅读, 延伸閱讀, 参考书目, 參考書目]
