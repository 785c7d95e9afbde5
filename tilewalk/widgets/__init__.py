"""What is drawn in screen units: the panel, the sidebar, the minimap, messages and dialogs."""
