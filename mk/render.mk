# What the renderers need. json-c is linked statically and hb-subset is loaded on demand, since
# each shared library slows every start.

MODULES += libisal
EXTRA_LIBS += -l:libjson-c.a
BUILD_PACKAGES += libisal-dev libjson-c-dev
TEST_PACKAGES += poppler-utils qpdf librsvg2-bin chromium libjpeg-turbo-progs
