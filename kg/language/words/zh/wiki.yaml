# Chinese markup. The keys are those of ../en/wiki.yaml.

templates:
  short citations: [cfn]
  notes: [notetag, 注, 註]
  doubted words: [来源请求, 來源請求]
  unseen: [wayback, zh-hans, zh-hant]
shown as: {le: $1, "le|3": $3, link-en: $1, "link-en|3": $3, link-ja: $1, "link-ja|3": $3, tsl: $3,
  "tsl|4": $4}
disambiguations: [消歧义, 消歧義]
files: [文件, 檔案, 档案, 图像, 圖像]
categories: [分类, 分類]
lists of works: [参考文献, 參考文獻, 参考资料, 參考資料, 注释, 註釋]
