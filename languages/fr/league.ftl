league-games = Parties
league-wins = Vict.
league-games-tile = Partie{ own-s }
league-wins-tile = Victoire{ own-s }
league-rating = Cote
league-which-games = Parties prises en compte
league-with-friends = Entre amis
league-empty = Aucune partie finie pour l’instant. Chacune comptera ici, même si sa sauvegarde est supprimée.
league-none-such = Pas encore de partie de ce type.
league-rating-note = Seules les parties classées changent la cote, et ± donne sa marge d’erreur. Les bots sont fixés à { $easy }, { $medium } et { $hard }.
league-play-a-duel = Jouer un duel
league-about-ratings = À propos de la cote
league-latest = Dernières parties
league-beat = { $winners } { $people ->
    [one] a
   *[other] ont
} battu { $others }.
league-game-of = { $game }{ $rated ->
    [yes] , partie classée
   *[no] {""}
} · { $time }
league-real-table = Sur un vrai plateau
league-somebody = Quelqu’un
league-resigned = { $name } (abandon)
league-unread = { $count ->
    [one] Un résultat est gardé sans être compté : il est abîmé ou vient
   *[other] { $count } résultats sont gardés sans être comptés : ils sont abîmés ou viennent
} d’une version plus récente de Skerry.
league-not-saved = Tout n’est pas enregistré, car le stockage du navigateur est plein ou bloqué. Faites une copie de secours depuis l’accueil.
league-nobody = Personne de ce nom
league-nobody-note = La ligue ne connaît que ceux qui ont joué dans ce navigateur.
league-unrated = Aucune partie classée
league-provisional = Cette cote est provisoire. Elle s’affine au fil des parties classées.
league-rating-plot = Après chaque partie classée. La vraie cote est très probablement dans la bande.
league-luck-plot = Cartes dues à la chance : { $mean } par partie, sur { count-games }. La courbe suit les { $smoothed } dernières.
league-accuracy-plot = Selon l’analyse : { $mean } % en moyenne, sur { count-games }. La courbe suit les { $smoothed } dernières.
league-judging = Calcul de la précision sur { count-games }…
league-by-game = Victoires par jeu
league-by-order = Victoires selon l’ordre de jeu
league-order = En { $order ->
    [1] premier
    [2] deuxième
    [3] troisième
    [4] quatrième
    [5] cinquième
   *[6] sixième
}
league-won-of = { $wins } sur { $games } ({ $share } %)
league-head-to-head = Face à face
league-meetings = { $ahead } fois devant, { $level ->
    [0] {""}
   *[other] { $level } à égalité,{" "}
}{ $behind } fois derrière
league-edit = Renommer, fusionner ou retirer
league-name = Nom
league-name-taken = Ce nom est déjà pris. Si c’est la même personne, fusionnez les deux ci-dessous.
league-have-met = Ces deux personnes se sont déjà affrontées.
league-other-names = Joue aussi sous le nom
league-same-person = La même personne que
league-merge = Fusionner
league-merge-into = Fusionner avec { $name }
league-separate = Séparer
league-separate-named = Séparer { $name }
league-remove = Retirer de la ligue
league-renamed = { $name } s’appelle désormais { $new }.
league-merged = Fusion { own-de-name } avec { $new }.
league-separated = { $new } et { $name } sont de nouveau deux personnes.
league-removed = { $name } n’est plus dans la ligue.
league-is-back = { $name } est de retour.
league-removed-people = Joueurs retirés ({ $count })
