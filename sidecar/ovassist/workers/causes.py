"""Every known way for a model to fail: how to recognise it, and what helps."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cause:
    """One kind of fault."""

    kind: str
    explanation: str
    advice: str
    signs: tuple[str, ...] = ()
    """Text in an exception, or in a dying worker's output, that gives it away."""

    remedies: tuple[str, ...] = ()
    """What to try, in order, before the next device."""

    may_pass: bool = False
    """It can happen once on a sound device, so a plain restart comes first."""

    final: bool = False
    """No other setting or device would help."""

    about_properties: bool = False
    """If the user set OpenVINO properties, they are to blame."""

    refusal: str | None = None
    """The request is to blame, and is refused with this code."""

    harmless: bool = False
    """It is raised before anything runs, so the worker lives on."""


UPDATE = "Update the GPU driver and the sidecar, then retry the preferred device."
FREE_MEMORY = "Free some memory, or choose a smaller model or a smaller pool_tokens."
FINDINGS = "the diagnostics from Home Assistant, or the output of `ovassist doctor`"
REPORT = f"If it happens again, report it with {FINDINGS}."
SHRINK = ("smaller_pool", "no_draft")

# The first match wins, so a wrapper such as "ProgramBuilder build failed" follows what it wraps.
_CAUSES = (
    Cause(
        "template",
        "The model's chat template cannot render these messages.",
        "Check the order and the roles of the messages.",
        signs=("Minja failed to apply chat template",),
        refusal="invalid_request",
        harmless=True,
    ),
    Cause(
        "npu_prompt_limit",
        "The prompt is longer than the model was compiled for on the NPU.",
        "Send a shorter prompt, or raise the MAX_PROMPT_LEN property.",
        signs=("on NPU may only process prompts",),
        refusal="context_length_exceeded",
        harmless=True,
    ),
    Cause(
        "pool_too_small",
        "The prompt does not fit in the model's cache.",
        "Send a shorter prompt, or raise pool_tokens.",
        signs=("did not fit in the available cache budget",),
        refusal="context_length_exceeded",
    ),
    Cause(
        "paged_attention",
        "OpenVINO's paged attention fails on this GPU when a prompt is partly cached.",
        UPDATE,
        signs=("intermediates buffers for Paged Attention",),
        remedies=("sdpa",),
    ),
    Cause(
        "gpu_reset",
        "The GPU gave up in the middle of its work, most often because one step ran too long.",
        "Choose a smaller model, or update the GPU driver and retry the preferred device.",
        signs=("CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST", "CL_OUT_OF_RESOURCES"),
        remedies=("smaller_chunks", "smaller_pool", "u8_cache"),
    ),
    Cause(
        "multi_gpu",
        "The GPU driver failed in a way known from machines with several GPUs.",
        "Update the app, or install compute-runtime 26.18 or later. "
        "Then retry the preferred device.",
        signs=("CL_INVALID_KERNEL_ARGS", "CL_INVALID_EVENT", "Abort was called at"),
        remedies=("draft_on_same_device", "no_draft", "fresh_cache"),
    ),
    Cause(
        "kernel_build",
        "The GPU's driver cannot compile one of OpenVINO's kernels.",
        "OpenVINO supports Intel GPUs only. On one of those, update the driver.",
        signs=("CL_BUILD_PROGRAM_FAILURE", "ProgramBuilder build failed"),
        remedies=("sdpa",),
    ),
    Cause(
        "no_gpu_access",
        "The GPU cannot be opened: its driver, /dev/dri or the render group is missing.",
        f"To see which, read {FINDINGS}.",
        signs=("Context was not initialized for",),
    ),
    Cause(
        "buffer_too_large",
        "The model needs a larger single buffer than the GPU allows.",
        "Choose a smaller model or a smaller pool_tokens.",
        signs=("Exceeded max size of memory object allocation",),
        remedies=("smaller_pool", "smaller_chunks", "u8_cache"),
    ),
    Cause(
        "out_of_memory",
        "The device ran out of memory.",
        FREE_MEMORY,
        signs=(
            "Exceeded max size of memory allocation",
            "Requested cache size is larger than available memory",
            "ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY",
            "ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY",
            "CL_MEM_OBJECT_ALLOCATION_FAILURE",
            "CL_OUT_OF_HOST_MEMORY",
            "std::bad_alloc",
            "MemoryError",
        ),
        remedies=SHRINK,
    ),
    Cause(
        "device_lost",
        "The driver lost contact with the device.",
        "Update the driver and its firmware, restart the machine, and retry the preferred device.",
        signs=("ZE_RESULT_ERROR_DEVICE_LOST",),
        may_pass=True,
    ),
    Cause(
        "npu_compile",
        "The NPU cannot compile this model.",
        "Choose a model exported for the NPU (channel-wise int4), and update the NPU driver.",
        signs=("No more devices are left",),
    ),
    Cause(
        "wrong_output",
        "The device gave a wrong result without any error.",
        f"{UPDATE} Else choose another model, or remove this one and fetch it again.",
        signs=("WrongOutput",),
        remedies=("fresh_cache", "no_draft", "full_precision", "no_prefix_caching", "sdpa"),
    ),
    Cause(
        "bad_property",
        "OpenVINO does not accept one of the model's properties.",
        "Correct or remove it.",
        signs=("Unsupported property", "Wrong value", "Option not found"),
        final=True,
        about_properties=True,
    ),
    Cause(
        "bad_model",
        "The model's files are missing, damaged or of another kind.",
        "Restart it, which fetches cut-off files again. Else export it anew, or choose another.",
        signs=(
            "FileNotFoundError",
            "Could not open the file",
            "Could not find a model in the directory",
            "Unable to read the model",
            "Incorrect weights in bin file",
            "Empty weights data in bin file",
        ),
        final=True,
    ),
    Cause("low_memory", "There is not enough free memory to load it.", FREE_MEMORY, (), SHRINK),
    Cause(
        "device_missing",
        "The chosen device was not found.",
        f"To see why, read {FINDINGS}.",
    ),
    Cause(
        "wrong_device",
        "The driver showed the worker other GPUs than it was given.",
        UPDATE,
        remedies=("show_all_gpus",),
    ),
    Cause(
        "killed",
        "The worker was killed, most likely because the system ran out of memory.",
        FREE_MEMORY,
        remedies=SHRINK,
        may_pass=True,
    ),
    Cause(
        "hang",
        "The worker stopped making progress.",
        REPORT,
        remedies=("no_draft", "sdpa"),
        may_pass=True,
    ),
    Cause(
        "crash",
        "The worker crashed.",
        REPORT,
        remedies=("fresh_cache", "no_draft", "sdpa"),
        may_pass=True,
    ),
    Cause(
        "error",
        "The model failed with an unexpected error.",
        REPORT,
        remedies=("fresh_cache", "no_draft", "sdpa"),
        may_pass=True,
    ),
    Cause("bug", "The sidecar met an error of its own.", REPORT, may_pass=True, final=True),
    Cause(
        "slowdown",
        "The model has become much slower than it was.",
        "Look for other load on the machine, and for a hot or throttled device.",
    ),
    Cause("replaced", "The model was restarted or changed.", "Try again."),
)
CAUSES = {cause.kind: cause for cause in _CAUSES}
