# Writes a digest of some source files as a C header.
#   cmake -DROOT=FOLDER -DFILES=LIST -DOUTPUT=HEADER -P source_digest.cmake
list(SORT FILES)
set(lines "")
foreach(file ${FILES})
  file(SHA256 ${ROOT}/${file} digest)
  string(APPEND lines "${digest} ${file}\n")
endforeach()
string(SHA256 digest "${lines}")
file(WRITE ${OUTPUT} "#define SOURCE_DIGEST \"${digest}\"\n")
