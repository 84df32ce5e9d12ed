from .game import Rally


class Duel(Rally):
    def draw(self, screen):
        super().draw(screen)
        screen.text("DUEL", 100, 0)
