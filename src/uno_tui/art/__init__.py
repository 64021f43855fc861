"""The pictures as pixels, and the themes. It knows no front end."""
