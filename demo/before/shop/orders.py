"""Orders of one customer. Every query is limited to that customer."""

from sqlite3 import Connection, Row


def find_order(db: Connection, customer_id: int, order_id: int) -> Row:
    row = db.execute(
        "SELECT * FROM orders WHERE customer_id = ? AND id = ?",
        (customer_id, order_id),
    ).fetchone()
    if row is None:
        raise LookupError(f"No order {order_id}")
    return row
