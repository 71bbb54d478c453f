"""From a trained pipeline to an installed wheel that says where its weights came from."""
