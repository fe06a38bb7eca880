#include "native.h"

static void free_handle(PyObject *object)
{
    handle *self = (handle *)object;
    PyObject *type = (PyObject *)Py_TYPE(object);
    if (self->owned) {
        self->kind->free(self->pointer);
    }
    if (self->root != object) {
        Py_DECREF(self->root);
    }
    PyObject_Free(object);
    Py_DECREF(type);
}

PyObject *new_handle_type(void)
{
    PyType_Slot slots[] = {{Py_tp_dealloc, (void *)free_handle}, {0, NULL}};
    PyType_Spec spec = {"sto._native.Handle", sizeof(handle), 0,
                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
    return PyType_FromSpec(&spec);
}

bool take_handle(const module_state *state, PyObject *object, const handle_kind *kind, void **out)
{
    if ((PyObject *)Py_TYPE(object) != state->handle_type || ((handle *)object)->kind != kind) {
        PyErr_SetString(PyExc_TypeError, "expected another kind of sto object");
        return false;
    }
    *out = ((handle *)object)->pointer;
    return true;
}

PyObject *give_borrowed(const module_state *state, const handle_kind *kind, const void *pointer,
                        PyObject *lender)
{
    if (pointer == NULL) {
        return Py_NewRef(Py_None);
    }
    handle *self = PyObject_New(handle, (PyTypeObject *)state->handle_type);
    if (self != NULL) {
        self->pointer = (void *)pointer;
        self->kind = kind;
        self->root = lender != NULL ? Py_NewRef(((handle *)lender)->root) : (PyObject *)self;
        self->owned = false;
    }
    return (PyObject *)self;
}

PyObject *give_owned(const module_state *state, const handle_kind *kind, void *pointer)
{
    PyObject *self = give_borrowed(state, kind, pointer, NULL);
    if (self == NULL) {
        kind->free(pointer);
    } else if (pointer != NULL) {
        ((handle *)self)->owned = true;
    }
    return self;
}
