# cmake --install, and cpack's .deb and .tar.gz. The program finds share/fracas from bin/.
install(TARGETS fracas DESTINATION bin)
install(DIRECTORY data/ DESTINATION share/fracas)
install(FILES LICENSE DESTINATION share/doc/fracas RENAME copyright)
install(FILES README.md DESTINATION share/doc/fracas)
install(DIRECTORY docs DESTINATION share/doc/fracas)

if(FRACAS_GUI)
  install(FILES packaging/fracas.desktop DESTINATION share/applications)
  install(FILES packaging/fracas.svg DESTINATION share/icons/hicolor/scalable/apps)
  # These are opened at run time, where dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, libegl-mesa0, libgl1, libgl1-mesa-dri")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Fracas contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ragdoll battle simulator")
set(CPACK_PACKAGE_DESCRIPTION "Place armies of wobbly, physically simulated fighters and watch them clash.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
