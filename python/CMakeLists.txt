find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)

set_target_properties(nimber_library PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                CXX_VISIBILITY_PRESET hidden)
pybind11_add_module(_core NO_EXTRAS module.cpp)
target_link_libraries(_core PRIVATE nimber_library)
