"""One scale for both costs, on which a tile left in the rack outweighs any broken melds."""

# Breaking a table meld costs 12, so that a group's 3 or 4 colours can each bear a share.
BREAK_COST = 12
# A table holds 35 melds at most.
LEAVE_COST = 36 * BREAK_COST
