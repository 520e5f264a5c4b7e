assist_pipeline:
history:

lovelace:
  dashboards:
    voice-health:
      mode: yaml
      filename: dashboard.yaml
      title: Voice health
      icon: mdi:heart-pulse
