name: OpenVINO Assist
url: https://github.com/OWNER/openvino-assist
