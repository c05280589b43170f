// Deeds for the window's event loop.
#pragma once

#include <QTimer>
#include <functional>

namespace bellwether {

/// Does it once the present event has been handled, unless the owner has gone by then.
inline void later(QObject* owner, std::function<void()> deed) {
    QMetaObject::invokeMethod(owner, std::move(deed), Qt::QueuedConnection);
}

/// Does it again and again, for as long as the owner lives.
inline void repeat(QObject* owner, std::chrono::milliseconds interval, std::function<void()> deed) {
    auto* timer = new QTimer(owner);
    QObject::connect(timer, &QTimer::timeout, owner, std::move(deed));
    timer->start(interval);
}

}  // namespace bellwether
