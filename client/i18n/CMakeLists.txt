gobang_library(i18n SOURCES language.cpp PUBLIC gobang::platform PRIVATE Boost::locale)
gobang_embed_languages(gobang_i18n ${GOBANG_CATALOGUES})
