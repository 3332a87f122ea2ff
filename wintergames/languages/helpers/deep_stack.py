"""Run a script in a thread with a large stack, for systems whose main stack is small."""

import os
import runpy
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

del sys.argv[0]
sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))  # noqa: PTH120
threading.stack_size(255 * 2**20)  # Python refuses 256 MB.
try:
    ThreadPoolExecutor().submit(runpy.run_path, sys.argv[0], run_name="__main__").result()
except Exception as error:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != sys.argv[0]:
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
