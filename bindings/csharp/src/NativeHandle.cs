using System;
using System.Runtime.InteropServices;

namespace Sto
{
    /// <summary>A pointer that is freed once, and never while a call is using it.</summary>
    internal abstract class NativeHandle : SafeHandle
    {
        private NativeHandle? _owner;

        protected NativeHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Wraps a returned pointer, and keeps alive any owner that it points into.</summary>
        internal static T Wrap<T>(IntPtr pointer, NativeHandle? owner = null) where T : NativeHandle, new()
        {
            var wrapper = new T { _owner = owner };
            bool added = false;
            owner?.DangerousAddRef(ref added);
            wrapper.SetHandle(pointer);
            return wrapper;
        }

        protected abstract void Free();

        protected override bool ReleaseHandle()
        {
            if (_owner is null)
            {
                Free();
            }
            _owner?.DangerousRelease();
            return true;
        }
    }
}
