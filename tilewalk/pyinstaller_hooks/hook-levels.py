"""The bundled characters, sounds and levels are data, and so are those levels' scripts."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("levels", subdir="bundled", include_py_files=True)
