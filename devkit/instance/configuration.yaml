homeassistant:
  name: Demo home
  country: US
  language: en
  time_zone: UTC
  unit_system: metric

assist_pipeline:
history:

lovelace:
  dashboards:
    voice-health:
      mode: yaml
      filename: dashboard.yaml
      title: Voice health
      icon: mdi:heart-pulse
