from shop import orders


def show_order(request, db):
    order = orders.find_order(db, request.customer_id, request.order_id)
    return (200, dict(order)) if order else (404, "No such order")


def search_orders(request, db):
    found = orders.orders_with_coupon(db, request.customer_id, request.query["coupon"])
    return 200, [dict(order) for order in found]
